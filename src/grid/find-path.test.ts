import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw, drawn, scenes } from './grid.fixture.ts';
import { findPath, Grid } from './index.ts';
import { plainField, walkedLength } from './reference.fixture.ts';

const origin = { x: 0, y: 0 };

test('lists every cell of a way that cuts no corner', () => {
  const { grid, marked } = drawn('S.#..', '..#.G', '.....');
  const path = findPath(grid, marked('S')[0], marked('G')[0]);
  const steps = draw(grid, (x, y) => {
    const step = path.cells.findIndex((cell) => cell.x === x && cell.y === y);
    return step < 0 ? '.' : String(step);
  });
  expect(steps).toEqual(['0.#..', '.1#.5', '.234.']);
  expect(path.length).toBe(3 + 2 * Math.SQRT2);
});

test('a cell is its own path', () => {
  expect(findPath(drawn('.').grid, origin, origin)).toEqual({ cells: [origin], length: 0 });
});

test.each([
  ['closed', { x: 1, y: 0 }],
  ['cut off', { x: 1, y: 1 }],
  ['off the map', { x: -2, y: 1 }],
])('finds none from or to a cell that is %s', (_, cell) => {
  const { grid } = drawn('.#', '#.');
  expect(findPath(grid, origin, cell)).toBeUndefined();
  expect(findPath(grid, cell, origin)).toBeUndefined();
});

test('refuses fractions, whatever the other end is', () => {
  const { grid } = drawn('#.');
  expect(() => findPath(grid, { x: 0.5, y: 0 }, origin)).toThrow('whole numbers');
  expect(() => findPath(grid, origin, { x: 0.5, y: 0 })).toThrow('whole numbers');
});

test('runs the length of the longest grid, in each direction', () => {
  for (const end of [
    { x: 4095, y: 0 },
    { x: 0, y: 4095 },
  ]) {
    const grid = Grid.from(end.x + 1, end.y + 1, () => true);
    expect(findPath(grid, origin, end).length).toBe(4095);
    expect(findPath(grid, end, origin).length).toBe(4095);
  }
});

function expectShortestPaths(grid, starts, goal) {
  const plain = plainField(grid, [goal], { straight: 1, diagonal: Math.SQRT2 });
  for (const start of starts) {
    const path = findPath(grid, start, goal);
    expect(path?.length ?? Infinity).toBeCloseTo(plain.distance(start), 9);
    if (path) expect(walkedLength(grid, path.cells, start, goal)).toBeCloseTo(path.length, 9);
  }
}

test('paths are legal and as short as plain Dijkstra finds', () => {
  const property = fc.property(scenes(70), ({ rows, goals, others }) => {
    expectShortestPaths(drawn(...rows).grid, others, goals[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('they stay so while cells open and close', () => {
  const property = fc.property(scenes(12), ({ rows, goals, others }) => {
    const { grid } = drawn(...rows);
    for (const { x, y } of others) {
      grid.setOpen(x, y, !grid.isOpen(x, y));
      expectShortestPaths(grid, [...goals, ...others], goals[0]);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('a path depends on the map alone, not on earlier searches or changes', () => {
  const property = fc.property(scenes(20), ({ rows, goals: [goal], others }) => {
    const { grid } = drawn(...rows);
    for (const start of others) {
      const fresh = drawn(...draw(grid, () => '.')).grid;
      expect(findPath(grid, start, goal)).toEqual(findPath(fresh, start, goal));
      grid.setOpen(start.x, start.y, false);
    }
  });
  fc.assert(property, { seed: 3 });
});
