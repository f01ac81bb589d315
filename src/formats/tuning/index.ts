export { isNumber } from './read-figure.ts';
export { numberIn, stopsOf } from './stops.ts';
export { type Dial, Tuning, type Turns } from './tuning.ts';
