/**
 * A seeded generator (sfc32) as plain data, so that it is copied, saved and hashed with the state
 * that holds it.
 *
 * @example
 * const random = seedRandom(seed);
 * const roll = 1 + randomBelow(random, 6);
 */
export type Random = Int32Array;

const WORD = 0x1_0000_0000;

/** A generator from one or more whole numbers: equal seeds give equal sequences. */
export function seedRandom(...seeds: number[]): Random {
  const random = Int32Array.of(0, 0, 0, 1);
  for (const seed of seeds) {
    if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
    random[1] ^= seed;
    random[2] ^= Math.floor(seed / WORD);
    // Near seeds start near each other; a dozen rounds drive them apart.
    for (let round = 0; round < 12; round++) randomFraction(random);
  }
  return random;
}

/** The next number in [0, 1). */
export function randomFraction(random: Random): number {
  const b = random[1];
  const c = random[2];
  const result = (random[0] + b + random[3]++) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = c + (c << 3);
  random[2] = ((c << 21) | (c >>> 11)) + result;
  return (result >>> 0) / WORD;
}

/** The next number in [low, high). */
export function randomBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * randomFraction(random);
}

/** The next whole number from 0 to `count - 1`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(randomFraction(random) * count);
}

/** Any one item of a list that is not empty. */
export function randomPick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}

/** Puts a list in a random order, in place, and returns it. */
export function shuffle<Item>(random: Random, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
