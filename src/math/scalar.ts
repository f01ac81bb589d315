/** The nearest number to `value` from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The number that lies `fraction` of the way from `from` to `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Where something ends up that heads for `value`, but bounces to and fro between `low` and `high`. */
export function pingPong(value: number, low: number, high: number): number {
  const span = high - low;
  if (span === 0) return low;
  return high - Math.abs((Math.abs(value - low) % (2 * span)) - span);
}

/** `value`, moved towards `goal` by `step` at most. With a goal of 0 it counts a timer down. */
export function approach(value: number, goal: number, step: number): number {
  return clamp(goal, value - step, value + step);
}
