import { distance, length, type Point } from '../math/index.ts';
import type { Moving } from '../physics/index.ts';

/** How a body can move: its top speed, and how much its velocity can change in a second. */
export interface Agility {
  readonly speed: number;
  readonly acceleration: number;
}

/**
 * Turns a body's velocity towards a point, at its top speed. `move` then moves it.
 *
 * @example
 * seek(shark, turtle, { speed: 150, acceleration: 300 }, seconds);
 */
export function seek(
  body: Moving,
  target: Point,
  { speed, acceleration }: Agility,
  seconds: number,
): void {
  const share = speed / (distance(body, target) || 1);
  const dx = (target.x - body.x) * share - body.vx;
  const dy = (target.y - body.y) * share - body.vy;
  const part = Math.min(1, (acceleration * seconds) / (length(dx, dy) || 1));
  body.vx += dx * part;
  body.vy += dy * part;
}
