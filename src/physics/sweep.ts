import { length, type Point } from '../math/index.ts';
import { bounce, contactOf, heightOver } from './contact.ts';
import { type Moving, move } from './motion.ts';
import { type Circle, cornersOf, isCircle, reachOf, type Shape, sidesOf } from './shape.ts';

/** Where on its way a ball first meets a solid. */
export interface Impact {
  /** Of the way, from 0 to 1. */
  readonly share: number;
  /** The unit vector out of the solid there. */
  readonly normal: Point;
}

/** A ball that is wedged would bounce for ever. After this many it waits for the next tick. */
const MOST_BOUNCES = 16;

/** Where a ball that moves by `way` meets a solid. One that is in it already meets it unless it is leaving. */
export function sweep(ball: Circle, way: Point, solid: Shape): Impact | undefined {
  const reach = reachOf(solid);
  const isBeyond = (axis: keyof Point) =>
    Math.abs(ball[axis] + way[axis] / 2 - solid[axis]) >
    reach[axis] + ball.radius + Math.abs(way[axis]) / 2;
  if (isBeyond('x') || isBeyond('y')) return undefined;

  const normal = contactOf(ball, solid)?.normal;
  if (normal) return way.x * normal.x + way.y * normal.y < 0 ? { share: 0, normal } : undefined;
  if (isCircle(solid)) return nearPoint(ball, way, solid, ball.radius + solid.radius);

  // The centre meets the solid as grown by the radius: its sides moved out, and its corners rounded.
  let first: Impact | undefined;
  for (const side of sidesOf(cornersOf(solid))) {
    first = earlier(
      earlier(first, onSide(ball, way, side)),
      nearPoint(ball, way, side.from, ball.radius),
    );
  }
  return first;
}

/**
 * Moves a ball for some time, bouncing it off whatever it meets on the way, however fast it is.
 * `onHit` comes after each bounce. It may change the ball's velocity, or what `solids` gives.
 *
 * @example
 * moveAmong(ball, () => [...walls, ...bricks], seconds, (solid) => hit(solid));
 */
export function moveAmong<Solid extends Shape>(
  ball: Circle & Moving,
  solids: () => Iterable<Solid>,
  seconds: number,
  onHit?: (solid: Solid, normal: Point) => void,
): void {
  let left = seconds;
  for (let bounces = 0; bounces < MOST_BOUNCES; bounces++) {
    const way = { x: ball.vx * left, y: ball.vy * left };
    let first: (Impact & { solid: Solid }) | undefined;
    for (const solid of solids()) {
      const impact = sweep(ball, way, solid);
      first = earlier(first, impact && { ...impact, solid });
    }
    move(ball, left * (first?.share ?? 1));
    if (!first) return;
    left *= 1 - first.share;
    bounce(ball, first.normal);
    onHit?.(first.solid, first.normal);
  }
}

function onSide(
  ball: Circle,
  way: Point,
  { from, span, normal }: ReturnType<typeof sidesOf>[number],
): Impact | undefined {
  const closing = -(way.x * normal.x + way.y * normal.y);
  const height = heightOver(from, normal, ball);
  const share = Math.max(0, (height - ball.radius) / closing);
  if (closing <= 0 || height < 0 || share > 1) return undefined;
  const there = { x: ball.x + way.x * share, y: ball.y + way.y * share };
  const along = heightOver(from, { x: -normal.y, y: normal.x }, there);
  return along >= 0 && along <= span ? { share, normal } : undefined;
}

function nearPoint(start: Point, way: Point, point: Point, reach: number): Impact | undefined {
  const span = length(way.x, way.y);
  const heading = { x: way.x / span, y: way.y / span };
  const ahead = heightOver(start, heading, point);
  const aside = heightOver(start, { x: -heading.y, y: heading.x }, point);
  if (!(ahead > 0 && Math.abs(aside) < reach)) return undefined;
  const short = Math.sqrt(reach * reach - aside * aside);
  const share = Math.max(0, (ahead - short) / span);
  const normal = {
    x: (heading.y * aside - heading.x * short) / reach,
    y: (-heading.x * aside - heading.y * short) / reach,
  };
  return share <= 1 ? { share, normal } : undefined;
}

function earlier<Met extends Impact>(a: Met | undefined, b: Met | undefined): Met | undefined {
  return a && (!b || a.share <= b.share) ? a : b;
}
