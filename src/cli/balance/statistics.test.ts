import { expect, it } from 'vitest';
import { chanceOfMeans, chanceOfRates, rateInterval, tailsOfT } from './statistics.ts';

it('gives Wilson’s interval', () => {
  expect(rateInterval(8, 10)).toEqual([expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)]);
  expect(rateInterval(0, 10)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.2775, 3)]);
});

it('gives Fisher’s exact chance', () => {
  // The lady tasting tea: 34 of the 70 ways are as uneven as three cups in four, and 2 as all four.
  expect(chanceOfRates({ wins: 3, runs: 4 }, { wins: 1, runs: 4 })).toBeCloseTo(34 / 70, 9);
  expect(chanceOfRates({ wins: 4, runs: 4 }, { wins: 0, runs: 4 })).toBeCloseTo(2 / 70, 9);
  expect(chanceOfRates({ wins: 5000, runs: 10_000 }, { wins: 5000, runs: 10_000 })).toBeCloseTo(
    1,
    6,
  );
});

it.each([
  [1, 12.706],
  [2, 4.303],
  [5, 2.571],
  [10, 2.228],
  [1000, 1.962],
])(
  'puts 5%% in the tails of Student’s distribution with %i degrees of freedom at %d',
  (freedom, t) => {
    expect(tailsOfT(t, freedom)).toBeCloseTo(0.05, 3);
  },
);

it('is not sure of a difference between a few equal values', () => {
  expect(chanceOfMeans([[20, 1]], [[3, 1]])).toBe(1);
  expect(chanceOfMeans([[20, 2]], [[19, 2]])).toBeGreaterThan(0.05);
  expect(chanceOfMeans([[20, 20]], [[19, 20]])).toBeLessThan(1e-6);
});
