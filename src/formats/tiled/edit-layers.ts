import { foldName } from '../fold-name.ts';
import type { Layer, TiledMap, TileLayer } from './model.ts';

/** A map with each layer and group as `edit` returns it, and without those for which it returns nothing. */
export function editLayers(map: TiledMap, edit: (layer: Layer) => Layer | undefined): TiledMap {
  const edited = (layers: readonly Layer[]): Layer[] =>
    layers.flatMap((layer) => {
      const result = edit(layer);
      return result?.kind === 'group'
        ? { ...result, layers: edited(result.layers) }
        : (result ?? []);
    });
  return { ...map, layers: edited(map.layers) };
}

/** A layer with the gids that `edit` gives for its cells, empty ones too. */
export function editCells(
  layer: TileLayer,
  edit: (gid: number, x: number, y: number) => number,
): TileLayer {
  const chunks = layer.chunks.map((chunk) => {
    const { x, y, width } = chunk;
    const gids = chunk.gids.map((gid, at) =>
      edit(gid, x + (at % width), y + Math.floor(at / width)),
    );
    return { ...chunk, gids };
  });
  return { ...layer, chunks };
}

/** Whether a layer has this name or class, in any letter case. */
export function isCalled(layer: Layer, name: string): boolean {
  return [layer.name, layer.class].some((called) => foldName(called.trim()) === name);
}
