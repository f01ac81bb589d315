import fc from 'fast-check';
import { type Cell, Grid } from './index.ts';

/** Reads a map drawn as text. `#` is closed, and `marked` finds any other character. */
export function drawn(...rows: string[]) {
  const grid = Grid.from(rows[0].length, rows.length, (x, y) => rows[y][x] !== '#');
  const marked = (mark: string) => cellsOf(grid).filter(({ x, y }) => rows[y][x] === mark);
  return { grid, marked };
}

/** Draws a grid as text, with a chosen character for each open cell. */
export function draw(grid: Grid, characterAt: (x: number, y: number) => string): string[] {
  const rows = Array.from({ length: grid.height }, () => '');
  for (const { x, y } of cellsOf(grid)) rows[y] += grid.isOpen(x, y) ? characterAt(x, y) : '#';
  return rows;
}

export function cellsOf({ width, height }: Grid): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
}

/** Random maps, from bare to crowded, each with some cells on it that may be open or closed. */
export function scenes(longestSide: number) {
  const side = fc.integer({ min: 1, max: longestSide });
  return fc
    .tuple(fc.noBias(side), fc.noBias(side), fc.constantFrom(0, 2, 10, 20, 30, 40))
    .chain(([width, height, percentClosed]) => {
      const count = width * height;
      const roll = fc.noBias(fc.nat(99));
      const cell = fc.noBias(fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }));
      return fc.record({
        rows: fc.array(roll, { minLength: count, maxLength: count }).map((rolls) => {
          const text = rolls.map((rolled) => (rolled < percentClosed ? '#' : '.')).join('');
          return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
        }),
        goals: fc.array(cell, { minLength: 1, maxLength: 4 }),
        others: fc.array(cell, { minLength: 1, maxLength: 8 }),
      });
    });
}
