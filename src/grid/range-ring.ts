import type { Cell, Size } from './cell.ts';

/** The number of steps in four directions between two cells, with nothing in the way. */
export function manhattan(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * The cells of a map whose Manhattan distance from `centre` is `least` to `most`, row by row.
 *
 * @example
 * rangeRing(map, archer, 2, 3); // what a bow can hit
 */
export function rangeRing(map: Size, centre: Cell, least: number, most: number): Cell[] {
  const cells: Cell[] = [];
  const bottom = Math.min(map.height - 1, centre.y + most);
  for (let y = Math.max(0, centre.y - most); y <= bottom; y++) {
    const down = Math.abs(y - centre.y);
    const right = Math.min(map.width - 1, centre.x + most - down);
    for (let x = Math.max(0, centre.x - most + down); x <= right; x++) {
      if (down + Math.abs(x - centre.x) >= least) cells.push({ x, y });
    }
  }
  return cells;
}
