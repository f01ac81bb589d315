import { cos, length, type Point, sin } from '../math/index.ts';

/** `x` and `y` are its centre, as for every shape. */
export interface Circle extends Point {
  radius: number;
}

/** A rectangle. Angles are in radians, and clockwise on the screen. */
export interface Block extends Point {
  halfWidth: number;
  halfHeight: number;
  angle?: number;
}

/** It must be convex. Its corners are measured from `x` and `y`, and go round either way. */
export interface Polygon extends Point {
  corners: readonly Point[];
  angle?: number;
}

/** Any plain object with these fields is one, so a thing of a game's state is its own shape. */
export type Shape = Circle | Block | Polygon;

const NO_SHAPE =
  'A shape needs just one of: a radius; corners; a halfWidth and a halfHeight above 0.';
const LOOK_FOR = 'Look for a field that is missing, such as vx, or a division by zero.';

export function isCircle(shape: Shape): shape is Circle {
  return 'radius' in shape;
}

/** In the world, clockwise on the screen. */
export function cornersOf(shape: Block | Polygon): Point[] {
  const own = 'corners' in shape ? clockwise(shape.corners) : cornersOfBlock(shape);
  const { x, y, angle = 0 } = shape;
  const [along, across] = angle === 0 ? [1, 0] : [cos(angle), sin(angle)];
  return own.map((corner) => ({
    x: x + corner.x * along - corner.y * across,
    y: y + corner.x * across + corner.y * along,
  }));
}

/** Each side by its first corner, its length, and the unit vector that points out of it. */
export function sidesOf(corners: readonly Point[]) {
  return corners.map((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const span = length(to.x - from.x, to.y - from.y);
    return { from, span, normal: { x: (to.y - from.y) / span, y: (from.x - to.x) / span } };
  });
}

/** How far a shape reaches from its centre, at most, across and down. */
export function reachOf(shape: Shape | Point): Point {
  if ('radius' in shape) return { x: shape.radius, y: shape.radius };
  if ('halfWidth' in shape && !shape.angle) return { x: shape.halfWidth, y: shape.halfHeight };
  const corners =
    'corners' in shape ? shape.corners : 'halfWidth' in shape ? cornersOfBlock(shape) : [];
  const farthest = corners.reduce((most, { x, y }) => Math.max(most, length(x, y)), 0);
  return { x: farthest, y: farthest };
}

/** The box round a shape, measured from its centre. A point has none. */
export function extentOf(shape: Shape | Point): { least: Point; most: Point } {
  if (!('corners' in shape || 'halfWidth' in shape)) {
    if ('width' in shape && !('radius' in shape)) throw new TypeError(NO_SHAPE);
    const most = reachOf(shape);
    return { least: { x: -most.x, y: -most.y }, most };
  }
  const corners = cornersOf({ ...shape, x: 0, y: 0 });
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    least: { x: Math.min(...xs), y: Math.min(...ys) },
    most: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

/** A NaN compares as false with everything, so its owner would touch everything or nothing. */
export function checkShape(shape: Shape): void {
  checkPlace(shape);
  const kinds =
    Number('radius' in shape) + Number('halfWidth' in shape) + Number('corners' in shape);
  if (kinds !== 1) throw new TypeError(NO_SHAPE);
  const figure = isCircle(shape) ? shape.radius : (shape.angle ?? 0);
  if (Number.isFinite(figure) && !(isCircle(shape) && figure < 0)) return;
  throw new RangeError(
    `A shape has ${isCircle(shape) ? 'a radius' : 'an angle'} of ${figure}. ${LOOK_FOR}`,
  );
}

export function checkPlace({ x, y }: Point): void {
  if (Number.isFinite(x + y)) return;
  throw new RangeError(`A body is at (${x}, ${y}). ${LOOK_FOR}`);
}

function cornersOfBlock({ halfWidth: x, halfHeight: y }: Block): Point[] {
  if (!(x > 0 && y > 0 && x + y < Infinity)) throw new TypeError(NO_SHAPE);
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

function clockwise(corners: readonly Point[]): readonly Point[] {
  let [hasLeft, hasRight] = [false, false];
  // Each corner is held to each side, as a five-pointed star turns only one way too.
  for (const { from, span, normal } of sidesOf(corners)) {
    if (!(span > 0)) throw new RangeError('A polygon has two corners in one place. Leave one out.');
    for (const { x, y } of corners) {
      const outside = (x - from.x) * normal.x + (y - from.y) * normal.y;
      hasLeft ||= outside > 1e-9 * span;
      hasRight ||= outside < -1e-9 * span;
    }
  }
  if (hasLeft !== hasRight) return hasLeft ? corners.toReversed() : corners;
  throw new RangeError(
    hasLeft
      ? `The polygon ${JSON.stringify(corners)} is concave. Split it into convex parts, and test each.`
      : 'A polygon needs three corners that are not on one line.',
  );
}
