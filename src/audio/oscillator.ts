import type { SoundLayer } from '../formats/internal.ts';

/** Gives a wave's next sample, from -1 to 1, at a frequency in cycles a sample. */
type Oscillator = (frequency: number) => number;

const SHAPES = {
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
  triangle: (phase: number) => 1 - 4 * Math.abs(phase - 0.5),
  saw,
  square: (phase: number, step: number) => saw(phase, step) - saw((phase + 0.5) % 1, step),
};

export function oscillator(wave: SoundLayer['wave']): Oscillator {
  if (wave === 'noise') return noise(1);
  const shape = SHAPES[wave];
  let phase = 0;
  return (frequency) => {
    phase += frequency;
    phase -= Math.floor(phase);
    return shape(phase, frequency);
  };
}

/** White noise from a seed, so that a sound is the same whenever it is made. */
export function noise(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

/** A ramp whose drop is rounded over two samples (PolyBLEP), as a sharp one sounds out of tune. */
function saw(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  if (phase > 1 - step) return ramp - (1 - (1 - phase) / step) ** 2;
  return ramp;
}
