import { seedRandom } from 'gridwright/math';
import { mutate, pick, wordsOf } from './mutate.ts';

/**
 * The inputs of a target by their numbers, each made without those before it. A sample has a `name`,
 * its `content` as text or bytes, a `read` for the changed bytes, and perhaps a `share`: one that is
 * slow to read takes less than 1.
 */
export function inputsOf(samples, seed) {
  const words = wordsOf(samples.map(({ content }) => content).filter((text) => text.trim));
  const lots = samples.flatMap((sample) =>
    Array(Math.ceil(100 * (sample.share ?? 1))).fill(sample),
  );
  return (index) => {
    const random = seedRandom(seed, index);
    const sample = pick(random, lots);
    return { sample, bytes: mutate(sample.content, random, words) };
  };
}
