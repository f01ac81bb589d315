export { log } from './logarithm.ts';
export {
  type Random,
  randomBelow,
  randomBetween,
  randomFraction,
  seedRandom,
  shuffle,
} from './random.ts';
export { clamp, lerp } from './scalar.ts';
export { scramble } from './scramble.ts';
export { type Box, contains, length, overlaps, type Point, widen } from './shapes.ts';
export { cos, sin } from './trigonometry.ts';
