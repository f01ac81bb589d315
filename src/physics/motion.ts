import { type Box, clamp, cos, length, type Point, sin } from '../math/index.ts';
import { checkPlace, extentOf, type Shape } from './shape.ts';

/** A place with a velocity, in units a second. */
export interface Moving extends Point {
  vx: number;
  vy: number;
}

/** Moves a body by its velocity for some seconds. */
export function move(body: Moving, seconds: number): void {
  body.x += body.vx * seconds;
  body.y += body.vy * seconds;
  checkPlace(body);
}

/** Sets the velocity by an angle and a speed. */
export function launch(body: Moving, angle: number, speed: number): void {
  body.vx = cos(angle) * speed;
  body.vy = sin(angle) * speed;
}

/**
 * Adds `rate` times a direction to the velocity, each second.
 *
 * @example
 * accelerate(plane, { x: 0, y: 1 }, GRAVITY, seconds);
 */
export function accelerate(body: Moving, direction: Point, rate: number, seconds: number): void {
  body.vx += direction.x * rate * seconds;
  body.vy += direction.y * rate * seconds;
}

/** Slows a body that is faster than `most`, and keeps its course. */
export function capSpeed(body: Moving, most: number): void {
  const speed = length(body.vx, body.vy);
  if (speed > most) scaleVelocity(body, most / speed);
}

/** Takes `rate` off the speed each second, as the ground's friction does, until the body stands. */
export function coast(body: Moving, rate: number, seconds: number): void {
  capSpeed(body, Math.max(0, length(body.vx, body.vy) - rate * seconds));
}

/** Slows a body in proportion to its speed, as water does. A `rate` of 0.7 halves it in a second. */
export function drag(body: Moving, rate: number, seconds: number): void {
  scaleVelocity(body, 1 / (1 + rate * seconds));
}

/** A body whose centre leaves a box comes in at the other side. */
export function wrap(body: Point, { x, y, width, height }: Box): void {
  body.x -= Math.floor((body.x - x) / width) * width;
  body.y -= Math.floor((body.y - y) / height) * height;
}

/** Holds a body inside a box, and stops it along any axis on which it has met the edge. */
export function keepWithin(body: (Shape | Point) & Partial<Moving>, box: Box): void {
  checkPlace(body);
  const { least, most } = extentOf(body);
  const x = clamp(body.x, box.x - least.x, box.x + box.width - most.x);
  const y = clamp(body.y, box.y - least.y, box.y + box.height - most.y);
  if (body.vx && (x - body.x) * body.vx < 0) body.vx = 0;
  if (body.vy && (y - body.y) * body.vy < 0) body.vy = 0;
  body.x = x;
  body.y = y;
}

function scaleVelocity(body: Moving, factor: number): void {
  body.vx *= factor;
  body.vy *= factor;
}
