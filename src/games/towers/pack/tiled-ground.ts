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

export const GROUND = ['grass', 'road', 'tree', 'pine', 'rock', 'water'] as const;

/** The symbols of the layer `ground` within `area`, row by row. An empty cell is grass. */
export function readGround(
  map: TiledMap,
  layer: TileLayer,
  area: Box,
  problems: Problems,
): string[][] {
  const rows = Array.from({ length: area.height }, () =>
    Array<string>(area.width).fill(TILE.grass),
  );
  // Looking each gid up once also reports a wrong tile once, however often it is painted.
  const symbols = new Map<number, string>();
  for (const { x, y, gid } of cellsOf(layer)) {
    const report = (fault: string) =>
      problems.error(layer.place, `the tile at (${x}, ${y})${fault}`);
    const symbol = symbols.get(gid) ?? symbolOf(map, gid, report);
    symbols.set(gid, symbol);
    const row = rows[y - area.y];
    if (row?.[x - area.x] === undefined) {
      report(` lies outside the map; make the layer "ground" as large as the map`);
      break;
    }
    row[x - area.x] = symbol;
  }
  return rows;
}

function symbolOf(map: TiledMap, gid: number, report: (fault: string) => void): string {
  const tile = tileOf(map.tilesets, gid);
  const name = foldName(tile?.class.trim() || 'grass');
  const ground = GROUND.find((known) => known === name);
  if (!tile) report(` (gid ${gid}) is in none of the map's tilesets`);
  else if (!ground) report(`: ${unknownWord(tile.class, 'a class of ground', GROUND)}`);
  return TILE[ground ?? 'grass'];
}
