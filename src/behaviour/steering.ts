import {
  cos,
  distance,
  length,
  type Point,
  type Random,
  randomBetween,
  sin,
} from '../math/index.ts';
import type { Moving } from '../physics/index.ts';

/** How a body can move: its top speed, and how much its velocity can change in a second. */
export interface Agility {
  readonly speed: number;
  readonly acceleration: number;
}

/**
 * Turns a body's velocity towards a course, which is a direction that is 1 long for full speed.
 * `move` then moves it.
 *
 * @example
 * steer(fish, blend([flee(fish, shark), 2], [flock(fish, shoal, 30), 1]), AGILITY, seconds);
 */
export function steer(
  body: Moving,
  course: Point,
  { speed, acceleration }: Agility,
  seconds: number,
): void {
  const share = speed / Math.max(1, length(course.x, course.y));
  const dx = course.x * share - body.vx;
  const dy = course.y * share - body.vy;
  const part = Math.min(1, (acceleration * seconds) / (length(dx, dy) || 1));
  body.vx += dx * part;
  body.vy += dy * part;
}

/** The sum of some courses, each with its weight. */
export function blend(...courses: (readonly [course: Point, weight: number])[]): Point {
  const sum = { x: 0, y: 0 };
  for (const [{ x, y }, weight] of courses) {
    sum.x += x * weight;
    sum.y += y * weight;
  }
  return sum;
}

/** The course straight to a place. */
export function seek(body: Point, target: Point): Point {
  return arrive(body, target, 0);
}

/** The course straight away from a place. */
export function flee(body: Point, threat: Point): Point {
  return seek(threat, body);
}

/** The course to a place, which slows within `radius` of it and stops there. */
export function arrive(body: Point, target: Point, radius: number): Point {
  const span = Math.max(radius, distance(body, target)) || 1;
  return { x: (target.x - body.x) / span, y: (target.y - body.y) / span };
}

/** A course that drifts by chance. It turns the body's `whim`, an angle, by up to `turn` at each call. */
export function wander(body: { whim: number }, random: Random, turn: number): Point {
  body.whim += randomBetween(random, -turn, turn);
  return { x: cos(body.whim), y: sin(body.whim) };
}

/** The course that keeps with some neighbours and flies as they do, but no nearer than `spacing`. */
export function flock(body: Moving, neighbours: readonly Moving[], spacing: number): Point {
  const others = neighbours.filter((other) => other !== body);
  return blend(
    ...others.flatMap((other): [Point, number][] => [
      [seek(body, other), 0.4 / others.length],
      [seek({ x: 0, y: 0 }, { x: other.vx, y: other.vy }), 0.6 / others.length],
      [flee(body, other), 3 * Math.max(0, 1 - distance(body, other) / spacing)],
    ]),
  );
}

/** The course that holds a place in a formation. `slot.x` is ahead of the leader, and `slot.y` to its right. */
export function keepFormation(
  body: Point,
  leader: Point & { readonly angle: number },
  slot: Point,
  radius: number,
): Point {
  const [along, across] = [cos(leader.angle), sin(leader.angle)];
  const x = leader.x + slot.x * along - slot.y * across;
  const y = leader.y + slot.x * across + slot.y * along;
  return arrive(body, { x, y }, radius);
}
