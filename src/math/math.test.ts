import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  contains,
  cos,
  log,
  overlaps,
  randomBelow,
  randomFraction,
  seedRandom,
  shuffle,
  sin,
} from './index.ts';

const draw = (random, count) => Array.from({ length: count }, () => randomFraction(random));

describe('the random generator', () => {
  it('goes on from a copy as the original does', () => {
    const random = seedRandom(7);
    draw(random, 10);
    expect(draw(random.slice(), 20)).toEqual(draw(random, 20));
  });

  it('gives each seed, and each list of seeds, its own sequence', () => {
    const seeds = [[0], [1], [2], [-1], [2 ** 32], [2 ** 32 + 1], [1, 2], [2, 1], [1, 0]];
    const firsts = seeds.map((list) => randomFraction(seedRandom(...list)));
    expect(new Set(firsts).size).toBe(seeds.length);
  });

  it('rolls a fair die', () => {
    const random = seedRandom(1);
    const counts = Array(6).fill(0);
    for (let roll = 0; roll < 60_000; roll++) counts[randomBelow(random, 6)]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
    expect(chiSquared).toBeLessThan(20.5); // the 99.9th percentile for five degrees of freedom
  });

  it('refuses a seed that is not whole', () => {
    expect(() => seedRandom(0.5)).toThrow('A seed is a whole number, not 0.5.');
  });
});

it('has sines and cosines that agree with the platform to 13 places', () => {
  fc.assert(
    fc.property(fc.integer({ min: -100_000, max: 100_000 }), (thousandths) => {
      const angle = thousandths / 1000;
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 13);
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 13);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("counts a box's top and left edges as inside, and touching as no overlap", () => {
  const box = { x: 1, y: 1, width: 2, height: 2 };
  expect([contains(box, 1, 1), contains(box, 3, 2), contains(box, 2, 3)]).toEqual([
    true,
    false,
    false,
  ]);
  expect([overlaps(box, { ...box, x: 2.5 }), overlaps(box, { ...box, x: 3 })]).toEqual([
    true,
    false,
  ]);
});

it('shuffles into each order equally often', () => {
  const random = seedRandom(3);
  const counts = new Map();
  for (let trial = 0; trial < 6000; trial++) {
    const order = shuffle(random, [...'abc']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].map((count) => Math.round(count / 250))).toEqual([4, 4, 4, 4, 4, 4]);
});

it('takes logarithms as closely as the built-in one does', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-300, max: 1e300, noNaN: true }), (value) => {
      const error = Math.abs(log(value) - Math.log(value));
      expect(error).toBeLessThanOrEqual(1e-15 * Math.abs(Math.log(value)));
    }),
    { seed: 1 },
  );
  expect([0, 1, -1, Infinity].map(log)).toEqual([-Infinity, 0, Number.NaN, Infinity]);
});
