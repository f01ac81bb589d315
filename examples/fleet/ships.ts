import type { Point } from 'gridwright/math';
import type { Circle, Moving } from 'gridwright/physics';

export const SKY = { x: 0, y: 0, width: 760, height: 640 };
export const [BLUE, RED] = [0, 1];

/** Each kind beats the next, and the last the first. A squad of any kind costs the same. */
export const KINDS = [
  {
    name: 'dart',
    squad: 3,
    health: 20,
    damage: 2,
    reload: 0.5,
    range: 75,
    speed: 95,
    acceleration: 220,
    radius: 13,
  },
  {
    name: 'blimp',
    squad: 1,
    health: 64,
    damage: 11,
    reload: 1.1,
    range: 105,
    speed: 52,
    acceleration: 70,
    radius: 24,
  },
  {
    name: 'gunboat',
    squad: 2,
    health: 32,
    damage: 4,
    reload: 0.7,
    range: 95,
    speed: 68,
    acceleration: 120,
    radius: 18,
  },
] as const;
export const preyOf = (kind: number) => (kind + 1) % KINDS.length;
export const hunterOf = (kind: number) => (kind + KINDS.length - 1) % KINDS.length;

/** A ship or a factory. */
export interface Hull extends Circle {
  readonly id: number;
  readonly side: number;
  /** A factory has none. */
  readonly kind: number | null;
  health: number;
  /** The seconds until it can fire. */
  reload: number;
}

export interface Ship extends Hull, Moving {
  readonly kind: number;
  angle: number;
  /** From when it is weak until it has been mended. */
  isFleeing: boolean;
}

export interface Shot extends Point {
  readonly side: number;
  readonly target: number;
  readonly damage: number;
}

export interface World {
  factories: (Hull & { squads: number })[];
  ships: Ship[];
  shots: Shot[];
  /** The kind that the rival is building, and for how many more squads. */
  run: { kind: number; left: number };
  nextId: number;
}
