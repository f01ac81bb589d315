import fc from 'fast-check';
import { expect, it } from 'vitest';
import { manhattan, movementRange, rangeRing, rangeRings } from './index.ts';

/** A digit is a cell's cost, and # is closed. */
function rangeOn(rows, start, budget) {
  const map = { width: rows[0].length, height: rows.length };
  const costOf = (x, y) => (rows[y][x] === '#' ? Infinity : Number(rows[y][x]));
  return { map, costOf, range: movementRange(map, [start], budget, costOf) };
}

const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));

/** The cost and the straying of every way that visits no cell twice. */
function everyWay(map, costOf, from, to, budget) {
  const ways = [];
  const off = ({ x, y }) =>
    Math.abs((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  (function walk(path, cost) {
    const last = path.at(-1);
    if (cost > budget) return;
    if (manhattan(last, to) === 0)
      ways.push([cost, path.reduce((sum, cell) => sum + off(cell), 0)]);
    for (const next of rangeRing(map, last, 1, 1)) {
      if (path.every((cell) => manhattan(cell, next) > 0))
        walk([...path, next], cost + costOf(next.x, next.y));
    }
  })([from], 0);
  return { ways: ways.sort((a, b) => a[0] - b[0] || a[1] - b[1]), off };
}

it('finds the cheapest way to each cell, and of those the straightest, as trying every way does', () => {
  const row = fc.string({ unit: fc.constantFrom(...'111123#'), minLength: 5, maxLength: 5 });
  const cell = fc.record({ x: fc.nat(4), y: fc.nat(3) });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 4, maxLength: 4 }),
      cell,
      fc.nat(6),
      (rows, start, budget) => {
        const { map, costOf, range } = rangeOn(rows, start, budget);
        for (const goal of cellsOf(map)) {
          const { ways, off } = everyWay(map, costOf, start, goal, budget);
          const path = range.pathTo(goal.x, goal.y);
          expect(range.cost(goal.x, goal.y)).toBe(ways[0]?.[0] ?? Infinity);
          expect(range.cells.filter((one) => manhattan(one, goal) === 0)).toHaveLength(
            Math.min(1, ways.length),
          );
          if (ways.length === 0) expect(path).toBeUndefined();
          else {
            const cost = path.slice(1).reduce((sum, { x, y }) => sum + costOf(x, y), 0);
            expect([cost, path.reduce((sum, one) => sum + off(one), 0)]).toEqual(ways[0]);
            expect([path[0], path.at(-1)]).toEqual([start, goal]);
            expect(path.slice(1).every((one, at) => manhattan(one, path[at]) === 1)).toBe(true);
          }
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

it('walks a diagonal as a staircase', () => {
  const { range } = rangeOn(['11111', '11111', '11111'], { x: 0, y: 0 }, 9);
  expect(range.pathTo(4, 2).map(({ x, y }) => `${x}${y}`)).toEqual([
    '00',
    '10',
    '11',
    '21',
    '31',
    '32',
    '42',
  ]);
});

it('fills a map from the nearest of several starts', () => {
  const range = movementRange(
    { width: 7, height: 1 },
    [
      { x: 0, y: 0 },
      { x: 6, y: 0 },
      { x: 9, y: 9 },
    ],
    Infinity,
    () => 1,
  );
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((x) => range.cost(x, 0))).toEqual([
    0,
    1,
    2,
    3,
    2,
    1,
    0,
    Infinity,
  ]);
  expect(range.pathTo(5, 0)).toEqual([
    { x: 6, y: 0 },
    { x: 5, y: 0 },
  ]);
  expect(movementRange({ width: 7, height: 1 }, [], 3, () => 1).cells).toEqual([]);
});

it('asks only about cells within the budget, once each, however large the map', () => {
  let asked = 0;
  const range = movementRange(
    { width: 4096, height: 4096 },
    [{ x: 900, y: 900 }],
    3,
    () => ++asked && 1,
  );
  expect([range.cells.length, asked]).toEqual([25, 24]);
});

it('refuses costs and budgets that have no meaning', () => {
  const search = (budget, cost) => () =>
    movementRange({ width: 2, height: 1 }, [{ x: 0, y: 0 }], budget, () => cost);
  expect(search(3, 0)).toThrow('A cell costs 1 or more to enter, not 0.');
  expect(search(3, undefined)).toThrow('not undefined');
  expect(search(Number.NaN, 1)).toThrow('A budget is 0 or more, not NaN.');
});

it('gives a ring of exactly the cells at those distances', () => {
  const map = { width: 6, height: 5 };
  fc.assert(
    fc.property(fc.constantFrom(...cellsOf(map)), fc.nat(4), fc.nat(12), (centre, least, most) => {
      const isWithin = (cell) =>
        manhattan(cell, centre) >= least && manhattan(cell, centre) <= most;
      expect(rangeRing(map, centre, least, most)).toEqual(cellsOf(map).filter(isWithin));
    }),
    { seed: 1 },
  );
});

it('gives the rings of several centres as one', () => {
  const map = { width: 9, height: 7 };
  fc.assert(
    fc.property(
      fc.subarray(cellsOf(map), { maxLength: 4 }),
      fc.nat(4),
      fc.nat(6),
      (centres, least, most) => {
        const isWithin = (cell) =>
          centres.some(
            (centre) => manhattan(cell, centre) >= least && manhattan(cell, centre) <= most,
          );
        expect(rangeRings(map, centres, least, most)).toEqual(cellsOf(map).filter(isWithin));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
