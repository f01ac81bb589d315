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

/** The angle of the vector (x, y), as `Math.atan2` gives it, but the same in every engine. */
export function atan2(y: number, x: number): number {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across === 0 && down === 0) return 0;
  const acute = down <= across ? atan(down / across) : QUARTER_TURN - atan(across / down);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The shortest turn from one angle to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  const turns = (to - from) / (2 * Math.PI);
  return (turns - Math.round(turns)) * 2 * Math.PI;
}

/** For a slope from 0 to 1. The angle is halved twice, so that its series is short. */
function atan(slope: number): number {
  const halve = (of: number) => of / (1 + Math.sqrt(1 + of * of));
  const small = halve(halve(slope));
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - sum * small * small;
  return 4 * small * sum;
}
