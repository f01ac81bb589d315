export const RATE = 44_100;

export function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function between(samples: Float32Array, fromSeconds: number, toSeconds: number) {
  return samples.subarray(Math.round(fromSeconds * RATE), Math.round(toSeconds * RATE));
}

/** The amplitude of one frequency in the samples. */
export function strength(samples: Float32Array, hertz: number): number {
  let real = 0;
  let imaginary = 0;
  for (const [index, sample] of samples.entries()) {
    real += sample * Math.cos((2 * Math.PI * hertz * index) / RATE);
    imaginary += sample * Math.sin((2 * Math.PI * hertz * index) / RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The larger of the first and last samples, which is heard as a click unless it is about 0. */
export function edge(samples: Float32Array): number {
  return Math.max(Math.abs(samples[0]), Math.abs(samples[samples.length - 1]));
}
