// A set of squares is a 32-bit word. Bit 0 is square 1: the numbers run by rows from Black's side,
// which diagrams show at the top.

export const BLACK = 0;
export const WHITE = 1;

/** Black's men move in the first two directions, and White's in the last two. Opposites add up to 3. */
const DOWN_LEFT = 0;
const DOWN_RIGHT = 1;
const UP_LEFT = 2;

/** Rows that begin with a light square, and those that begin with a dark one. */
const INDENTED = 0x0f0f0f0f;
const FLUSH = ~INDENTED;
const OFF_THE_LEFT_EDGE = FLUSH & ~0x10101010;
const OFF_THE_RIGHT_EDGE = INDENTED & ~0x08080808;

/** Where each side's men are crowned. */
export const CROWNING_ROW = [0xf0000000 | 0, 0x0000000f];

// The squares one step away from a set, all at once.
export const downLeft = (set: number) => ((set & INDENTED) << 4) | ((set & OFF_THE_LEFT_EDGE) << 3);
export const downRight = (set: number) => ((set & OFF_THE_RIGHT_EDGE) << 5) | ((set & FLUSH) << 4);
export const upLeft = (set: number) => ((set & INDENTED) >> 4) | ((set & OFF_THE_LEFT_EDGE) >>> 5);
export const upRight = (set: number) => ((set & OFF_THE_RIGHT_EDGE) >> 3) | ((set & FLUSH) >>> 4);

export function step(squares: number, direction: number): number {
  if (direction === DOWN_LEFT) return downLeft(squares);
  if (direction === DOWN_RIGHT) return downRight(squares);
  return direction === UP_LEFT ? upLeft(squares) : upRight(squares);
}

/** The bit of a set's lowest square, from 0. */
export function lowestOf(squares: number): number {
  return 31 - Math.clz32(squares & -squares);
}

export function countOf(squares: number): number {
  const pairs = squares - ((squares >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The numbers of a set's squares, from 1 to 32. */
export function numbersOf(squares: number): number[] {
  const numbers: number[] = [];
  for (let rest = squares; rest !== 0; rest &= rest - 1) numbers.push(lowestOf(rest) + 1);
  return numbers;
}

/** Where a square, by its number, lies on a diagram of 8 × 8. */
export function cellOf(number: number): { x: number; y: number } {
  const y = (number - 1) >> 2;
  return { x: ((number - 1) & 3) * 2 + 1 - (y & 1), y };
}
