import { expect, it } from 'vitest';
import { isSampled } from './sample.ts';

const IDS = [...Array(24_000).keys()];
const sampleOf = (share) => IDS.filter((id) => isSampled(id, share));

it('takes its share of every lane, and keeps all of a smaller sample', () => {
  for (let lane = 0; lane < 8; lane++) {
    expect(sampleOf(1 / 8).filter((id) => id % 8 === lane).length / 3000).toBeCloseTo(1 / 8, 1);
  }
  expect(sampleOf(1 / 8).filter((id) => !isSampled(id, 1 / 7))).toEqual([]);
  expect(sampleOf(1)).toEqual(IDS);
});
