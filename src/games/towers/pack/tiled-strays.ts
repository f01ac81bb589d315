import type { Problems } from 'gridwright/core';
import {
  cellsOf,
  flattenLayers,
  foldName,
  type Layer,
  quote,
  type TiledMap,
  tileOf,
} from 'gridwright/formats';
import { GROUND } from './tiled-ground.ts';

const THINGS = ['lair', 'castle'];

/** In Tiled it is easy to draw on the wrong layer, where the game would not see it. */
export function warnOfStrays(map: TiledMap, used: readonly Layer[], problems: Problems): void {
  for (const layer of flattenLayers(map.layers)) {
    if (used.some(({ place }) => place === layer.place)) continue;
    const stray = classesOn(map, layer).find(
      (name) => name !== 'grass' && [...GROUND, ...THINGS].includes(name),
    );
    if (stray === undefined) continue;
    const home = layer.kind === 'tiles' ? 'ground' : 'things';
    problems.warn(
      layer.place,
      `"${stray}" on the layer ${quote(layer.name)} does not count; move it to "${home}"`,
    );
  }
}

function classesOn(map: TiledMap, layer: Layer): string[] {
  if (layer.kind === 'objects') return layer.objects.map((object) => foldName(object.class));
  if (layer.kind !== 'tiles') return [];
  const gids = new Set<number>();
  for (const { gid } of cellsOf(layer)) gids.add(gid);
  return [...gids].map((gid) => foldName(tileOf(map.tilesets, gid)?.class ?? ''));
}
