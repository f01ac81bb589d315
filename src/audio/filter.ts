/** Just under half the sample rate, where the filter's tangent runs off to infinity. */
const HIGHEST_CUTOFF = 0.45;
const DAMPING = Math.SQRT2;

/**
 * A two-pole state-variable filter, which stays stable while its cutoff moves.
 * Frequencies are in cycles a sample.
 */
export class Filter {
  #cutoff = 0;
  #gain = 0;
  #band = 0;
  #bandMemory = 0;
  #lowMemory = 0;

  lowPass(sample: number, cutoff: number): number {
    // The tangent is the dearest part of a held note, whose cutoff stands still.
    if (cutoff !== this.#cutoff) this.#gain = Math.tan(Math.PI * Math.min(cutoff, HIGHEST_CUTOFF));
    this.#cutoff = cutoff;
    const gain = this.#gain;
    const band =
      (this.#bandMemory + gain * (sample - this.#lowMemory)) / (1 + gain * (gain + DAMPING));
    const low = this.#lowMemory + gain * band;
    this.#band = band;
    this.#bandMemory = 2 * band - this.#bandMemory;
    this.#lowMemory = 2 * low - this.#lowMemory;
    return low;
  }

  /** A low band holds less of white noise than a high one, so it is raised to match. */
  bandOfNoise(sample: number, middle: number): number {
    this.lowPass(sample, middle);
    return this.#band * Math.sqrt(0.15 / middle);
  }
}
