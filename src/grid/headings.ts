// The order of the headings breaks ties in flow fields, so stored replays depend on it.
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
const FIRST_DIAGONAL = 4;

/** The heading of a cell that is a goal or has no way. Its step is (0, 0). */
export const NO_HEADING = 8;

/**
 * Each heading's step along x. The headings are, in order: up, right, down, left, up-right,
 * down-right, down-left, up-left and `NO_HEADING`.
 */
export const HEADING_X: Int8Array = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1, 0);

/** Each heading's step along y, which grows downwards. See `HEADING_X`. */
export const HEADING_Y: Int8Array = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1, 0);

/** A set of headings is a byte with bit `1 << heading` for each. These are the straight four. */
export const STRAIGHT_HEADINGS = 0b1111;

export function isStraight(heading: number): boolean {
  return heading < FIRST_DIAGONAL;
}

/** The opposite of one of the eight headings. The order keeps each pair two apart. */
export function reverse(heading: number): number {
  return heading ^ 2;
}

/** One heading of a set that is not empty. `set &= set - 1` then takes it out. */
export function firstHeading(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** How far each heading moves an index into a map of this width. */
export function headingOffsets(width: number): Int32Array {
  return Int32Array.from(HEADING_X, (x, heading) => HEADING_Y[heading] * width + x);
}
