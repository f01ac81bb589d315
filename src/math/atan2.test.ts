import fc from 'fast-check';
import { it } from 'vitest';
import { atan2 } from './trigonometry.ts';

it('agrees with Math.atan2 in every quadrant and on the axes', () => {
  const part = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.integer().map((whole) => whole / 1000),
  );
  fc.assert(
    fc.property(part, part, (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-14),
    { seed: 1, numRuns: 1000 },
  );
});
