import { lerp, type Point } from '../math/index.ts';
import type { Particle } from './particles.ts';
import type { Picture } from './picture.ts';

/** One value, or the least and the most of a random one. */
export type Spread = number | readonly [least: number, most: number];

/** A kind of particle, as data. Times are in seconds, and angles in radians. */
export interface Emitter {
  readonly picture: string;
  /** In a burst, or each second of a stream. */
  readonly count: number;
  readonly life: Spread;
  /** How far each goes, quickly at first. */
  readonly reach?: Spread;
  /** From the heading of its source. The default is all round. */
  readonly angle?: Spread;
  readonly size?: Spread;
  /** What its size has been multiplied by at the end. */
  readonly growth?: number;
  readonly spin?: Spread;
  /** How high it arcs on its way. */
  readonly hop?: Spread;
  /** One is picked for each. */
  readonly tints?: readonly number[];
  readonly alpha?: number;
}

/** One particle of an emitter. Its chance is not the game's, which it must never touch. */
export function particleOf(
  emitter: Emitter,
  picture: Picture,
  from: Point & { angle?: number },
): Particle {
  const {
    life,
    reach = 0,
    angle = [0, 2 * Math.PI],
    size = 1,
    growth = 1,
    spin = 0,
    hop = 0,
    tints = [],
    alpha,
  } = emitter;
  const [heading, way, scale] = [(from.angle ?? 0) + pick(angle), pick(reach), pick(size)];
  return {
    ...{ picture, x: from.x, y: from.y, alpha, life: pick(life), spin: pick(spin), hop: pick(hop) },
    dx: Math.cos(heading) * way,
    dy: Math.sin(heading) * way,
    scale: [scale, scale * growth],
    tint: tints.at(Math.floor(Math.random() * tints.length)),
  };
}

function pick(spread: Spread): number {
  return typeof spread === 'number' ? spread : lerp(...spread, Math.random());
}
