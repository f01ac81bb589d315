import type { Problems } from 'gridwright/core';
import {
  cellsOf,
  editLayers,
  flattenLayers,
  foldName,
  isCalled,
  type Layer,
  quote,
  type TiledMap,
  tileOf,
} from 'gridwright/formats';

const THINGS = ['lair', 'castle'];

/**
 * In Tiled it is easy to draw on the wrong layer, where the game would not see it. `misleads` says
 * whether a tile that is not on `ground` should be.
 */
export function warnOfStrays(
  map: TiledMap,
  used: readonly Layer[],
  misleads: (gid: number, x: number, y: number) => boolean,
  problems: Problems,
): void {
  const beneath = editLayers(map, (layer) => (isCalled(layer, 'above') ? undefined : layer));
  for (const layer of flattenLayers(beneath.layers)) {
    if (used.some(({ place }) => place === layer.place)) continue;
    const stray = strayOn(map, layer, misleads);
    if (stray === undefined) continue;
    const home = layer.kind === 'tiles' ? 'ground' : 'things';
    problems.warn(
      layer.place,
      `"${stray}" on the layer ${quote(layer.name)} does not count; move it to "${home}"`,
    );
  }
}

function strayOn(
  map: TiledMap,
  layer: Layer,
  misleads: (gid: number, x: number, y: number) => boolean,
): string | undefined {
  if (layer.kind === 'objects') {
    return layer.objects.map((one) => foldName(one.class)).find((name) => THINGS.includes(name));
  }
  for (const { x, y, gid } of layer.kind === 'tiles' ? cellsOf(layer) : []) {
    if (misleads(gid, x, y)) return foldName(tileOf(map.tilesets, gid)?.class ?? '');
  }
  return undefined;
}
