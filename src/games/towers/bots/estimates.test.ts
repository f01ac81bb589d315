import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isInRange } from '../rules/range.ts';
import { coveredBy } from './routes.ts';
import { footprintOf, Tally } from './tally.ts';

const SIDE = 14;
const TILES = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  x: at % SIDE,
  y: (at / SIDE) | 0,
}));
const tiles = fc.constantFrom(...TILES);
const shapes = fc.constantFrom('circle', 'diamond');
const ranges = fc.nat(36).map((quarters) => quarters / 4);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const reaches = (shape, from, range, { x, y }) => isInRange(shape, from, range, x + 0.5, y + 0.5);

it('counts the covered tiles of a route as a look at each would', () => {
  const turn = fc.integer({ min: -1, max: 1 });
  const steps = fc.array(fc.tuple(turn, turn), { minLength: 30, maxLength: 80 });
  check(shapes, ranges, ranges, tiles, tiles, steps, (shape, range, blind, site, start, steps) => {
    const route = [start];
    for (const [dx, dy] of steps) route.push({ x: route.at(-1).x + dx, y: route.at(-1).y + dy });
    const seen = route.filter(
      (tile) => reaches(shape, site, range, tile) && !(blind && reaches(shape, site, blind, tile)),
    );
    expect(coveredBy({ shape, blind }, site, range, route)).toBe(seen.length);
  });
});

it('has the tiles in range under a footprint, and no others', () => {
  check(shapes, ranges, tiles, (shape, range, centre) => {
    const tally = new Tally({ width: SIDE, height: SIDE });
    tally.addAround(centre, footprintOf(range, shape));
    const inRange = TILES.filter((tile) => reaches(shape, centre, range, tile));
    expect(tally.cells()).toEqual(inRange);
    expect(tally.around(centre, footprintOf(range, shape))).toBe(inRange.length);
  });
});

it('finds the highest tiles that sorting would', () => {
  const amounts = fc.array(fc.tuple(tiles, fc.integer({ min: -2, max: 3 })), { size: 'medium' });
  check(amounts, (amounts) => {
    const tally = new Tally({ width: SIDE, height: SIDE });
    for (const [tile, amount] of amounts) tally.add(tile, amount);
    const isWanted = ({ x }) => x % 3 > 0;
    const sorted = tally.cells().sort((a, b) => tally.at(b) - tally.at(a));
    expect(tally.highest(TILES, 5, isWanted)).toEqual(sorted.filter(isWanted).slice(0, 5));
  });
});
