/** The natural logarithm, the same to the last bit in every JavaScript engine. */
export function log(value: number): number {
  if (value === 0) return -Infinity;
  if (!(value > 0 && value < Infinity)) return value === Infinity ? value : Number.NaN;
  let rest = value;
  let doublings = 0;
  for (; rest > Math.SQRT2; doublings++) rest /= 2;
  for (; rest < Math.SQRT1_2; doublings--) rest *= 2;

  // The series of 2 artanh x, summed from its small end.
  const x = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let power = 21; power > 0; power -= 2) sum = 1 / power + sum * x * x;
  return doublings * Math.LN2 + 2 * x * sum;
}
