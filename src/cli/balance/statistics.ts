import type { Counts } from './tally.ts';

/** Of the normal distribution, for 95%. */
const Z = 1.959964;
/** The variance of rounding to whole numbers. A few equal values do not show that there is none. */
const LEAST_VARIANCE = 1 / 12;

/** Wilson's 95% interval for a rate, which holds up at few runs and at rates of 0 and 1. */
export function rateInterval(wins: number, runs: number): [low: number, high: number] {
  if (runs === 0) return [0, 1];
  const middle = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const half = (Z / (runs + Z * Z)) * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

export function momentsOf(counts: Counts): { count: number; mean: number; variance: number } {
  const sum = (of: (value: number) => number) =>
    counts.reduce((all, [value, times]) => all + times * of(value), 0);
  const count = sum(() => 1);
  const mean = sum((value) => value) / count;
  return { count, mean, variance: sum((value) => (value - mean) ** 2) / (count - 1) };
}

/** Fisher's exact test, two-sided: the chance of rates this unlike, were both the same. */
export function chanceOfRates(
  a: { wins: number; runs: number },
  b: { wins: number; runs: number },
): number {
  const wins = a.wins + b.wins;
  const least = Math.max(0, wins - b.runs);
  // The logarithm of each way to share the wins out, from the one before.
  const logs = [0];
  for (let share = least; share < Math.min(wins, a.runs); share++) {
    const ratio = ((a.runs - share) * (wins - share)) / ((share + 1) * (b.runs - wins + share + 1));
    logs.push(logs[share - least] + Math.log(ratio));
  }
  const most = logs.reduce((highest, log) => Math.max(highest, log));
  const weigh = (some: number[]) => some.reduce((sum, log) => sum + Math.exp(log - most), 0);
  return weigh(logs.filter((log) => log <= logs[a.wins - least] + 1e-9)) / weigh(logs);
}

/** Welch's test, two-sided, with the smaller sample's degrees of freedom, which errs towards noise. */
export function chanceOfMeans(a: Counts, b: Counts): number {
  const samples = [momentsOf(a), momentsOf(b)];
  const freedom = Math.min(...samples.map(({ count }) => count)) - 1;
  if (freedom < 1) return 1;
  const spread = samples.reduce(
    (sum, { count, variance }) => sum + Math.max(variance, LEAST_VARIANCE) / count,
    0,
  );
  return tailsOfT(Math.abs(samples[0].mean - samples[1].mean) / Math.sqrt(spread), freedom);
}

/** Both tails of Student's distribution, by its finite series for whole degrees of freedom. */
export function tailsOfT(t: number, freedom: number): number {
  const angle = Math.atan(t / Math.sqrt(freedom));
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = freedom % 2 === 1;
  let series = 0;
  for (let power = isOdd ? 1 : 0, term = isOdd ? cos : 1; power <= freedom - 2; power += 2) {
    series += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return Math.max(0, 1 - (isOdd ? (2 / Math.PI) * (angle + sin * series) : sin * series));
}
