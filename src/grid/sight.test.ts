import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsOf } from './grid.fixture.ts';
import { Grid } from './grid.ts';
import { fieldOfView, hasLineOfSight } from './sight.ts';

it('lights the walls that face it, and leaves a shadow behind a pillar', () => {
  const rows = ['#########', '#.......#', '#..#....#', '#.......#', '#########'];
  const seen = fieldOfView(
    Grid.from(9, 5, (x, y) => rows[y][x] === '.'),
    { x: 1, y: 2 },
    7,
  );
  const shown = rows.map((row, y) =>
    [...row].map((tile, x) => (seen.some((at) => at.x === x && at.y === y) ? tile : ' ')).join(''),
  );
  expect(shown).toEqual(['######## ', '#.....   ', '#..#     ', '#.....   ', '######## ']);
});

it('sees just the open cells that have a line of sight, which is the same both ways', () => {
  const tiles = fc.array(fc.nat(4), { minLength: 121, maxLength: 121 });
  fc.assert(
    fc.property(tiles, fc.nat(10), fc.nat(10), fc.nat(15), (numbers, x, y, radius) => {
      const grid = Grid.from(
        11,
        11,
        (column, row) => numbers[11 * row + column] > 0 || (column === x && row === y),
      );
      const from = { x, y };
      const near = cellsOf(grid).filter(
        (at) => grid.isOpen(at.x, at.y) && Math.hypot(at.x - x, at.y - y) <= radius,
      );
      const inSight = near.filter((at) => hasLineOfSight(grid, from, at));
      expect(near.filter((at) => hasLineOfSight(grid, at, from))).toEqual(inSight);
      const seen = fieldOfView(grid, from, radius).filter((at) => grid.isOpen(at.x, at.y));
      expect(seen.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(inSight);
    }),
    { seed: 1, numRuns: 300 },
  );
});
