import { ROW, type SpriteList } from './sprite-list.ts';

const DIGIT_BITS = 12;
const DIGITS = 1 << DIGIT_BITS;

/**
 * Sorts sprites by y with a radix, as comparing ten thousand would take longer than drawing them. It
 * heeds two digits of each float, which tell apart what differs by one part in 30,000.
 */
export class DepthOrder {
  #keys = new Int32Array(0);
  #byLow = new Int32Array(0);
  #order = new Int32Array(0);
  readonly #lowStarts = new Int32Array(DIGITS);
  readonly #highStarts = new Int32Array(DIGITS);

  /** The result begins with the sprites' indices, from the hindmost. Equals keep their order. */
  of({ words, count }: SpriteList): Int32Array {
    if (this.#keys.length < count) {
      this.#keys = new Int32Array(2 * count);
      this.#byLow = new Int32Array(2 * count);
      this.#order = new Int32Array(2 * count);
    }
    const [keys, byLow, order] = [this.#keys, this.#byLow, this.#order];
    const lows = this.#lowStarts.fill(0);
    const highs = this.#highStarts.fill(0);
    for (let at = 0; at < count; at++) {
      const bits = words[at * ROW + 1];
      // Flipped so, a float's bits count upwards as its value does.
      const key = (bits ^ ((bits >> 31) | (1 << 31))) >>> (32 - 2 * DIGIT_BITS);
      keys[at] = key;
      lows[key & (DIGITS - 1)]++;
      highs[key >> DIGIT_BITS]++;
    }
    sumUp(lows);
    sumUp(highs);
    for (let at = 0; at < count; at++) byLow[lows[keys[at] & (DIGITS - 1)]++] = at;
    for (let at = 0; at < count; at++) order[highs[keys[byLow[at]] >> DIGIT_BITS]++] = byLow[at];
    return order;
  }
}

/** Turns each digit's count into the place where its sprites start. */
function sumUp(counts: Int32Array): void {
  for (let digit = 0, start = 0; digit < DIGITS; digit++) {
    const count = counts[digit];
    counts[digit] = start;
    start += count;
  }
}
