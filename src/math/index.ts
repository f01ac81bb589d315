export { type Random, randomBelow, randomBetween, randomFraction, seedRandom } from './random.ts';
export { clamp, lerp } from './scalar.ts';
export { type Box, contains, length, overlaps, type Point, widen } from './shapes.ts';
export { cos, sin } from './trigonometry.ts';
