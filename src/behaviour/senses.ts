import { atan2, distance, type Placed, type Point, turnBetween } from '../math/index.ts';

/** What a watcher can see. */
export interface Sight {
  readonly range: number;
  /** The whole width of its view about its `angle`, in radians. The default is all round. */
  readonly cone?: number;
  /** Whether nothing stands between, as `hasLineOfSight` says on a grid. */
  isClear?(from: Point, to: Point): boolean;
}

/** Whether a target is near enough, ahead, and not hidden. */
export function canSee(watcher: Placed, target: Point, sight: Sight): boolean {
  const { range, cone } = sight;
  if (distance(watcher, target) > range) return false;
  const bearing = atan2(target.y - watcher.y, target.x - watcher.x);
  if (cone !== undefined && Math.abs(turnBetween(watcher.angle ?? 0, bearing)) > cone / 2)
    return false;
  return sight.isClear?.(watcher, target) ?? true;
}

/** The noise that is loudest where a listener stands, if any reaches it. Each carries as far as its `reach`. */
export function hear<Noise extends Point & { readonly reach: number }>(
  listener: Point,
  noises: readonly Noise[],
): Noise | undefined {
  const loudness = (noise: Noise) => noise.reach - distance(listener, noise);
  return chooseTarget(
    noises.filter((noise) => loudness(noise) > 0),
    loudness,
  );
}

/**
 * The candidate that rates highest by the first priority, with ties going to the next, and at last to the earliest.
 *
 * @example
 * chooseTarget(foes, (foe) => Number(foe.kind === prey), (foe) => -distance(ship, foe));
 */
export function chooseTarget<Target>(
  candidates: readonly Target[],
  ...priorities: ((candidate: Target) => number)[]
): Target | undefined {
  let best = candidates;
  for (const rate of priorities) {
    const ratings = best.map(rate);
    if (ratings.some(Number.isNaN)) throw new RangeError('A priority has rated a target as NaN.');
    const highest = ratings.reduce((most, rating) => Math.max(most, rating), -Infinity);
    best = best.filter((_, at) => ratings[at] === highest);
  }
  return best.at(0);
}
