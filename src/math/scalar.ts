/** The nearest number to `value` from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The number that lies `fraction` of the way from `from` to `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
