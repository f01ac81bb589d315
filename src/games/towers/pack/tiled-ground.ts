import type { Problems } from 'gridwright/core';
import {
  cellsOf,
  foldName,
  type TiledMap,
  type TileLayer,
  tileOf,
  unknownWord,
} from 'gridwright/formats';
import type { Box } from 'gridwright/math';
import { TILE } from '../rules/level.ts';
import type { Ground, TileClasses } from './read-terrain.ts';

/** What ground each gid of a map is, if its class is known. No tile, or no class, is grass. */
export function groundsIn(map: TiledMap, { grounds }: TileClasses) {
  const known = new Map<number, Ground | undefined>([[0, 'grass']]);
  return (gid: number): Ground | undefined => {
    if (known.has(gid)) return known.get(gid);
    const name = tileOf(map.tilesets, gid)?.class.trim();
    const ground = name === '' ? 'grass' : name && grounds.get(foldName(name));
    known.set(gid, ground || undefined);
    return known.get(gid);
  };
}

/** The symbols of the layer `ground` within `area`, row by row. */
export function readGround(
  map: TiledMap,
  layer: TileLayer,
  area: Box,
  classes: TileClasses,
  problems: Problems,
): string[][] {
  const rows = Array.from({ length: area.height }, () =>
    Array<string>(area.width).fill(TILE.grass),
  );
  const groundOf = groundsIn(map, classes);
  // A wrong tile is reported once, however often it is painted.
  const reported = new Set<number>();
  for (const { x, y, gid } of cellsOf(layer)) {
    const report = (fault: string) =>
      problems.error(layer.place, `the tile at (${x}, ${y})${fault}`);
    const ground = groundOf(gid);
    if (!ground && !reported.has(gid)) {
      reported.add(gid);
      const tile = tileOf(map.tilesets, gid);
      if (!tile) report(` (gid ${gid}) is in none of the map's tilesets`);
      else if (classes.isComplete) report(`: ${unknownClass(tile.class, classes)}`);
    }
    const row = rows[y - area.y];
    if (row?.[x - area.x] === undefined) {
      report(` lies outside the map; make the layer "ground" as large as the map`);
      break;
    }
    // Where a class is in doubt it is road, so that no lair is said to be cut off by it.
    row[x - area.x] = TILE[ground ?? 'road'];
  }
  return rows;
}

function unknownClass(name: string, { grounds }: TileClasses): string {
  const fault = unknownWord(name, 'a class of ground', grounds.keys());
  return fault.endsWith('?') ? fault : `${fault}, or add it to terrain.txt`;
}
