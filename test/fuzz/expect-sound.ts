import { expect } from 'vitest';

/** No faults; and neither all turned away at the door, nor all let in. */
export function expectSound({ name, faults, accepted, refused }, count) {
  expect(faults).toEqual([]);
  expect(accepted + refused).toBe(count);
  expect(accepted, `${name} accepts`).toBeGreaterThan(count / 50);
  expect(refused, `${name} refuses`).toBeGreaterThan(count / 50);
}
