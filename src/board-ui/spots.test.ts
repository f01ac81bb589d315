import { expect, it } from 'vitest';
import { stepFrom } from './spots.ts';

// The lines of a Dots board of 2 × 2: rows of two and of three, staggered.
const spots = [0, 1, 2, 3, 4].flatMap((y) =>
  (y % 2 === 0 ? [1, 3] : [0, 2, 4]).map((x) => ({ id: `${x},${y}`, label: '', x, y })),
);
const ARROWS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

it('reaches every spot of staggered rows by the arrows', () => {
  const reached = new Set([spots[0]]);
  for (const from of reached) {
    for (const arrow of ARROWS) reached.add(stepFrom(spots, from, from.x, arrow));
  }
  expect(reached.size).toBe(spots.length);
});

it('walks down without drifting, and stops at the edge', () => {
  let at = spots[1];
  const walk = [1, 2, 3, 4, 5].map(() => {
    at = stepFrom(spots, at, 3, { x: 0, y: 1 });
    return at.id;
  });
  expect(walk).toEqual(['2,1', '3,2', '2,3', '3,4', '3,4']);
});
