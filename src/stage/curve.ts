import { clamp, lerp } from '../math/index.ts';

/** Values at even steps of a life, from its start to its end. `[0, 1, 0]` rises and falls again. */
export type Curve = readonly [number, ...number[]];

/** How each property of a particle changes over its life, in place of its usual way. */
export interface Curves {
  /** The share of its reach that it has gone. */
  readonly reach?: Curve;
  /** Radians added to its course, which make it swirl. */
  readonly angle?: Curve;
  /** Multiplies its size, in place of `growth`. */
  readonly size?: Curve;
  /** The share of its spin that it has turned. */
  readonly spin?: Curve;
  /** The share of its hop that it has risen. Below 0 it has fallen. */
  readonly hop?: Curve;
  /** Multiplies its alpha, in place of `fade`. */
  readonly alpha?: Curve;
  /** Colours that it passes through, in place of `tints`. */
  readonly tint?: Curve;
}

/** `share` is from 0 to 1. */
export function along(curve: Curve, share: number, mix = lerp): number {
  const place = clamp(share, 0, 1) * (curve.length - 1);
  const before = Math.floor(place);
  return mix(curve[before], curve[Math.ceil(place)], place - before);
}
