export { log } from './logarithm.ts';
export {
  type Random,
  randomBelow,
  randomBetween,
  randomFraction,
  randomPick,
  seedRandom,
  shuffle,
} from './random.ts';
export { approach, clamp, lerp, pingPong } from './scalar.ts';
export { scramble } from './scramble.ts';
export {
  type Box,
  contains,
  distance,
  length,
  overlaps,
  type Placed,
  type Point,
  widen,
} from './shapes.ts';
export { atan2, cos, sin, turnBetween } from './trigonometry.ts';
