import { length, type Point } from '../math/index.ts';
import type { Moving } from './motion.ts';
import { type Circle, checkShape, cornersOf, isCircle, type Shape, sidesOf } from './shape.ts';

/** The shortest move that takes one shape out of another: `depth` along the unit vector `normal`. */
export interface Contact {
  readonly normal: Point;
  readonly depth: number;
}

/** A push-out leaves a rounding error, which must not count as touching. */
export const GRAZE = 1e-7;

/** Whether two shapes share any area. */
export function touches(a: Shape, b: Shape): boolean {
  return contactOf(a, b) !== undefined;
}

/** How `a` would leave `b`, if they overlap. */
export function contactOf(a: Shape, b: Shape): Contact | undefined {
  checkShape(a);
  checkShape(b);
  const contact = overlapOf(a, b);
  return contact && contact.depth > GRAZE ? contact : undefined;
}

/**
 * Takes the things that a body touches out of their list, and gives them.
 *
 * @example
 * for (const coin of takeTouching(world.coins, hero)) emit('coin', coin);
 */
export function takeTouching<Thing extends Shape>(things: Thing[], body: Shape): Thing[] {
  const taken = things.filter((thing) => touches(thing, body));
  for (const thing of taken) things.splice(things.indexOf(thing), 1);
  return taken;
}

function overlapOf(a: Shape, b: Shape): Contact | undefined {
  if (isCircle(a)) {
    return isCircle(b) ? fromPoint(a, b, a.radius + b.radius) : circleInPolygon(a, cornersOf(b));
  }
  if (isCircle(b)) return reversed(circleInPolygon(b, cornersOf(a)));

  const [own, other] = [cornersOf(a), cornersOf(b)];
  const byOther = pastNearestSide(own, other);
  const byOwn = byOther && reversed(pastNearestSide(other, own));
  return byOwn && (byOwn.depth < byOther.depth ? byOwn : byOther);
}

/**
 * Moves a body out of a solid by the shortest way, and says how.
 *
 * @example
 * const contact = pushOut(turtle, rock);
 * if (contact) bounce(turtle, contact.normal, 0.3);
 */
export function pushOut(body: Shape, solid: Shape): Contact | undefined {
  const contact = contactOf(body, solid);
  if (!contact) return undefined;
  body.x += contact.normal.x * contact.depth;
  body.y += contact.normal.y * contact.depth;
  return contact;
}

/** Turns back what speed a body has against a normal, keeping a share of it. With 0 it slides. */
export function bounce(body: Moving, normal: Point, kept = 1): void {
  const inward = Math.min(0, body.vx * normal.x + body.vy * normal.y);
  body.vx -= (1 + kept) * inward * normal.x;
  body.vy -= (1 + kept) * inward * normal.y;
}

function fromPoint(centre: Point, point: Point, reach: number): Contact | undefined {
  const x = centre.x - point.x;
  const y = centre.y - point.y;
  if (x * x + y * y >= reach * reach) return undefined;
  const apart = length(x, y);
  return {
    normal: apart > 0 ? { x: x / apart, y: y / apart } : { x: 0, y: -1 },
    depth: reach - apart,
  };
}

function circleInPolygon(circle: Circle, corners: readonly Point[]): Contact | undefined {
  const sides = sidesOf(corners);
  const heights = sides.map(({ from, normal }) => heightOver(from, normal, circle));
  const height = Math.max(...heights);
  if (height >= circle.radius) return undefined;
  if (height <= 0)
    return { normal: sides[heights.indexOf(height)].normal, depth: circle.radius - height };

  let deepest: Contact | undefined;
  for (const [at, { from, span, normal }] of sides.entries()) {
    if (heights[at] <= 0) continue;
    const along = heightOver(from, { x: -normal.y, y: normal.x }, circle);
    const corner = along < 0 ? from : along > span ? corners[(at + 1) % corners.length] : undefined;
    const contact = corner
      ? fromPoint(circle, corner, circle.radius)
      : { normal, depth: circle.radius - heights[at] };
    if (contact && contact.depth > (deepest?.depth ?? 0)) deepest = contact;
  }
  return deepest;
}

/** Half of the test by separating axes: those of the solid's sides. */
function pastNearestSide(body: readonly Point[], solid: readonly Point[]): Contact | undefined {
  let nearest: Contact | undefined;
  for (const { from, normal } of sidesOf(solid)) {
    const depth = -Math.min(...body.map((corner) => heightOver(from, normal, corner)));
    if (depth <= 0) return undefined;
    if (!nearest || depth < nearest.depth) nearest = { normal, depth };
  }
  return nearest;
}

/** How far a point lies from another in the direction of a unit vector. */
export function heightOver(from: Point, direction: Point, point: Point): number {
  return (point.x - from.x) * direction.x + (point.y - from.y) * direction.y;
}

function reversed(contact: Contact | undefined): Contact | undefined {
  return (
    contact && { normal: { x: -contact.normal.x, y: -contact.normal.y }, depth: contact.depth }
  );
}
