import { contains, cos, type Point, sin, widen } from 'gridwright/math';
import { type Circle, type Moving, move, type Polygon, wrap } from 'gridwright/physics';

export const FIELD = { x: 14, y: 14, width: 772, height: 532 };
export const SHOT_SPEED = 480;
/** The largest rock and the ship touch from no further apart than this. */
const REACH = 70;
const MIDDLE = widen(FIELD, -REACH);

export interface Ship extends Polygon, Moving {
  angle: number;
  isBurning: boolean;
  /** The seconds until a held button fires again. */
  reload: number;
  /** The seconds for which rocks pass through it. */
  grace: number;
  shield: number;
  isWrecked: boolean;
}

export type Rock = Circle & Moving & { size: number; spin: number };

export interface World {
  ship: Ship;
  rocks: Rock[];
  shots: (Circle & Moving & { angle: number; life: number })[];
  wave: number;
  /** The seconds from an empty sky to the next wave. */
  lull: number;
  score: number;
}

export const headingOf = ({ angle }: Ship): Point => ({ x: cos(angle), y: sin(angle) });

export function drift(body: Moving, seconds: number): void {
  move(body, seconds);
  wrap(body, FIELD);
}

/** A thing, and its copy beyond the far side of each edge that it is near: it is in both places. */
export function echoesOf<Thing extends Point>(thing: Thing): Thing[] {
  if (contains(MIDDLE, thing.x, thing.y)) return [thing];
  const placesOf = (at: number, start: number, span: number) =>
    [at, at - span, at + span].filter((one) => one > start - REACH && one < start + span + REACH);
  return placesOf(thing.x, FIELD.x, FIELD.width).flatMap((x) =>
    placesOf(thing.y, FIELD.y, FIELD.height).map((y) => ({ ...thing, x, y })),
  );
}
