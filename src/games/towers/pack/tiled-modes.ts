import {
  editCells,
  editLayers,
  isCalled,
  type TiledLevel,
  type TiledMap,
  type TileLayer,
} from 'gridwright/formats';
import type { Mode } from '../rules/level.ts';
import type { Ground } from './read-terrain.ts';

/** A level's own tiles, as they are drawn in each mode. */
export type LevelTiles = Readonly<Record<Mode, TiledLevel>>;

const ONLY_IN = { road: 'road mode', open: 'open mode' };

/**
 * A layer or group called `road mode` or `open mode` shows in that mode alone. A map with neither
 * has its road covered with its commonest grass in the open, where the road means nothing.
 */
export function tilesByMode(
  level: TiledLevel,
  ground: TileLayer,
  groundOf: (gid: number) => Ground | undefined,
): LevelTiles {
  let hasOwn = false;
  const shownIn = (mode: Mode, other: Mode) =>
    editLayers(level.map, (layer) => {
      if (!isCalled(layer, ONLY_IN[mode]) && !isCalled(layer, ONLY_IN[other])) return layer;
      hasOwn = true;
      // In Tiled one of the two is usually hidden, to see the other.
      return isCalled(layer, ONLY_IN[mode]) ? { ...layer, visible: true } : undefined;
    });
  const [road, open] = [shownIn('road', 'open'), shownIn('open', 'road')];
  return {
    road: { ...level, map: road },
    open: { ...level, map: hasOwn ? open : withoutRoad(open, ground, groundOf) },
  };
}

function withoutRoad(
  map: TiledMap,
  ground: TileLayer,
  groundOf: (gid: number) => Ground | undefined,
): TiledMap {
  const counts = new Map<number, number>();
  for (const { gids } of ground.chunks) {
    for (const gid of gids) counts.set(gid, (counts.get(gid) ?? 0) + 1);
  }
  const grasses = [...counts].filter(([gid]) => groundOf(gid) === 'grass');
  const [grass = 0] = grasses.sort((a, b) => b[1] - a[1]).at(0) ?? [];
  return editLayers(map, (layer) => {
    if (layer.kind !== 'tiles') return layer;
    const cover = layer.place === ground.place ? grass : 0;
    return editCells(layer, (gid) => (groundOf(gid) === 'road' ? cover : gid));
  });
}
