import { lerp, type Placed } from '../math/index.ts';
import type { Curves } from './curve.ts';
import type { Particle } from './particles.ts';
import type { Picture } from './picture.ts';

/** One value, or the least and the most of a random one. */
type Spread = number | readonly [least: number, most: number];

/** How some particles fly, as data. Times are in seconds, and angles in radians. */
export interface Spray {
  /** At once, in a burst. */
  readonly count?: number;
  /** Each second: of a stream, or after a burst for its `duration`. */
  readonly rate?: number;
  readonly duration?: number;
  readonly life: Spread;
  /** How far each goes, quickly at first. */
  readonly reach?: Spread;
  /** From the heading of its source. The default is all round. */
  readonly angle?: Spread;
  /** Multiplies the way up and down, so that a ring lies on the ground. */
  readonly squash?: Spread;
  readonly size?: Spread;
  /** What its size has been multiplied by at the end. */
  readonly growth?: Spread;
  readonly spin?: Spread;
  /** How high it arcs on its way. */
  readonly hop?: Spread;
  /** One is picked for each. */
  readonly tints?: readonly number[];
  readonly alpha?: Spread;
  /** The last share of its life, over which it fades. The default is a half. */
  readonly fade?: Spread;
  readonly curves?: Curves;
}

/** A spray of one of a pack's pictures. */
export interface Emitter extends Spray {
  readonly picture: string;
}

/** Their chance is not the game's, which they must never touch. */
export function particlesOf(
  spray: Spray,
  picture: Picture,
  { x, y, angle: heading = 0 }: Placed,
  count: number,
): Particle[] {
  const { life, reach = 0, angle = [0, 2 * Math.PI], squash = 1, size = 1, growth = 1 } = spray;
  const { spin = 0, hop = 0, tints = [], alpha = 1, fade = 0.5, curves } = spray;
  return Array.from({ length: count }, (_, index) => {
    // Each has its own slice of the angles, as a few that fell by chance would clump.
    const course = heading + pick(angle, (index + Math.random()) / count);
    const [way, scale] = [pick(reach), pick(size)];
    return {
      ...{ picture, x, y, curves, life: pick(life), spin: pick(spin), hop: pick(hop) },
      ...{ alpha: pick(alpha), fade: pick(fade), squash: pick(squash) },
      dx: Math.cos(course) * way,
      dy: Math.sin(course) * way,
      scale: [scale, scale * pick(growth)],
      tint: tints.at(Math.floor(Math.random() * tints.length)),
    };
  });
}

function pick(spread: Spread, share = Math.random()): number {
  return typeof spread === 'number' ? spread : lerp(...spread, share);
}
