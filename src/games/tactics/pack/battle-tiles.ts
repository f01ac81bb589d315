import { editCells, editLayers, type TiledLevel, type TiledMap, tileOf } from 'gridwright/formats';
import type { Cell } from 'gridwright/grid';
import { keyOf } from './named.ts';

/** A wall that has fallen, with the names of its terrain before and after. */
export interface Breach extends Cell {
  readonly from: string;
  readonly into: string;
}

/** The first tile of a map's tilesets whose class is a terrain. */
export function gidOf({ tilesets }: TiledMap, terrain: string): number | undefined {
  for (const { firstGid, tiles } of tilesets) {
    for (const [id, tile] of tiles) if (keyOf(tile.class) === terrain) return firstGid + id;
  }
  return undefined;
}

/** A battle's tiles, with each fallen wall's changed for one of what it broke into, or else cleared. */
export function withBreaches(level: TiledLevel, breaches: readonly Breach[]): TiledLevel {
  if (breaches.length === 0) return level;
  const { map, area } = level;
  const byCell = new Map(breaches.map((one) => [`${one.x + area.x},${one.y + area.y}`, one]));
  const broken = (gid: number, x: number, y: number) => {
    const breach = byCell.get(`${x},${y}`);
    const isWall = breach && keyOf(tileOf(map.tilesets, gid)?.class ?? '') === breach.from;
    return isWall ? (gidOf(map, breach.into) ?? 0) : gid;
  };
  return {
    ...level,
    map: editLayers(map, (layer) => (layer.kind === 'tiles' ? editCells(layer, broken) : layer)),
  };
}
