import { type Cell, Grid } from 'gridwright/grid';
import { type LevelMap, type Mode, TILE } from './level.ts';

/** The tiles that enemies may walk on while no tower stands. */
export function walkingGrid({ rows }: LevelMap, mode: Mode): Grid {
  return Grid.from(rows[0].length, rows.length, (x, y) => {
    const tile = rows[y][x];
    if (tile === TILE.grass) return mode === 'open';
    return tile === TILE.road || tile === TILE.lair || tile === TILE.castle;
  });
}

/** Whether a tile is grass, as road is in open mode. False off the map. */
export function isGrass({ rows }: LevelMap, mode: Mode, x: number, y: number): boolean {
  const tile = rows[y]?.[x];
  return tile === TILE.grass || (tile === TILE.road && mode === 'open');
}

/** Whether a soldier could stand on a tile, were no tower there. */
export function isGround({ rows }: LevelMap, x: number, y: number): boolean {
  const tile = rows[y]?.[x];
  return tile === TILE.grass || tile === TILE.road;
}

export function castleTiles({ rows }: LevelMap): Cell[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile === TILE.castle ? [{ x, y }] : [])),
  );
}
