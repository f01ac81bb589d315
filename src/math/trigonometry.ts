// Engines disagree on the last digits of Math.sin and Math.cos. These use only exact operations.

const QUARTER_TURN = Math.PI / 2;

/** The sine of an angle in radians, the same to the last bit in every JavaScript engine. */
export function sin(angle: number): number {
  return sineOfQuarters(angle, 0);
}

/** The cosine of an angle in radians, the same to the last bit in every JavaScript engine. */
export function cos(angle: number): number {
  return sineOfQuarters(angle, 1);
}

/** The sine of `angle` plus some quarter turns, by folding it to within an eighth of a turn. */
function sineOfQuarters(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / QUARTER_TURN);
  const rest = angle - quarters * QUARTER_TURN;
  const quadrant = (quarters + extraQuarters) & 3;
  const value = quadrant & 1 ? series(rest, 0) : rest * series(rest, 1);
  return quadrant & 2 ? -value : value;
}

/** Taylor's series of cos x (parity 0) or of sin x / x (parity 1), summed from its small end. */
function series(x: number, parity: 0 | 1): number {
  let sum = 1;
  for (let power = 16 + parity; power > 1; power -= 2) {
    sum = 1 - (sum * x * x) / (power * (power - 1));
  }
  return sum;
}
