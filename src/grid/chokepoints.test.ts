import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, draw, drawn, scenes } from './grid.fixture.ts';
import { findChokepoints, flowField, Grid } from './index.ts';

/** Draws `!` on the chokepoints between each `T` and the `G`s. */
function chokepointsOf(...rows: string[]) {
  const { grid, marked } = drawn(...rows);
  const chokepoints = findChokepoints(grid, marked('G'), marked('T'));
  return draw(grid, (x, y) => (chokepoints.has(x, y) ? '!' : '.'));
}

test('a gap in a wall, the cells before and behind it and the traveller must stay open', () => {
  expect(chokepointsOf('...#...', 'T..#..G', '.......')).toEqual(['...#...', '!..#...', '..!!!..']);
});

test('a dead end matters only with a traveller in it', () => {
  expect(chokepointsOf('T..G', '#.##', '#.##')).toEqual(['!!!.', '#.##', '#.##']);
  expect(chokepointsOf('T..G', '#.##', '#T##')).toEqual(['!!!.', '#!##', '#!##']);
});

test('any one goal will do', () => {
  expect(chokepointsOf('G..T..G')).toEqual(['...!...']);
});

test('a traveller with no way has none to lose', () => {
  expect(chokepointsOf('T.#.G')).toEqual(['..#..']);
});

test('no cell off the map is one, and fractions are refused', () => {
  const { grid, marked } = drawn('.G', 'T.');
  const chokepoints = findChokepoints(grid, marked('G'), marked('T'));
  expect(chokepoints.has(2, 0)).toBe(false);
  expect(() => chokepoints.has(0.5, 0)).toThrow('whole numbers');
  expect(() => findChokepoints(grid, [], [{ x: 0.5, y: 0 }])).toThrow('whole numbers');
});

test('follows a way far longer than the call stack is deep', () => {
  const winding = Grid.from(500, 501, (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? 499 : 0));
  const chokepoints = findChokepoints(winding, [{ x: 0, y: 0 }], [{ x: 499, y: 500 }]);
  expect(chokepoints.has(1, 0)).toBe(true);
});

test('equals a trial search for each cell', () => {
  const property = fc.property(scenes(12), ({ rows, goals, others: travellers }) => {
    const { grid } = drawn(...rows);
    const countWithWay = () => {
      const field = flowField(grid, goals);
      return travellers.filter(({ x, y }) => field.distance(x, y) < Infinity).length;
    };
    const before = countWithWay();
    const cutsOff = ({ x, y }) => {
      if (!grid.isOpen(x, y) || goals.some((goal) => goal.x === x && goal.y === y)) return false;
      grid.setOpen(x, y, false);
      const after = countWithWay();
      grid.setOpen(x, y, true);
      return after < before;
    };
    const chokepoints = findChokepoints(grid, goals, travellers);
    const found = cellsOf(grid).filter(({ x, y }) => chokepoints.has(x, y));
    expect(found).toEqual(cellsOf(grid).filter(cutsOff));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
