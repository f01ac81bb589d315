import { randomBelow, randomBetween, seedRandom } from 'gridwright/math';
import { describe, expect, it } from 'vitest';
import { usePagesWith } from './page-script.fixture.ts';

const pages = usePagesWith('batch-in-page.ts', 300, 150);

/** Sprites of every look, with pictures from the first so many pages. */
function scatter(seed, count, pictures) {
  const random = seedRandom(seed);
  const either = (value) => (randomBelow(random, 2) ? value : undefined);
  return Array.from({ length: count }, () => [
    randomBelow(random, pictures),
    randomBelow(random, 190),
    randomBelow(random, 110),
    {
      flip: either(true),
      scale: either(randomBetween(random, 0.4, 1.3)),
      stretch: either(0.6),
      rotation: either(randomBetween(random, -3, 3)),
      tint: either(0x40c0ff),
      alpha: either(randomBelow(random, 4) / 4),
    },
  ]);
}

function shareThatDiffers(one, other) {
  return one.filter((value, at) => Math.abs(value - other[at]) > 24).length / one.length;
}

describe.each(['webgl', 'canvas'])('on %s', (renderer) => {
  const drawn = (kind, ...frames) =>
    pages[renderer].evaluate((given) => window.tested.photograph(...given), [kind, frames]);

  it.each([
    ['a few pages', 3],
    ['more pages than one call can read', 11],
  ])('a batch draws what plain sprites do, from %s', async (_, pictures) => {
    const sprites = scatter(1, 90, pictures);
    const plain = await drawn('SpriteLayer', sprites);
    expect(shareThatDiffers(plain, await drawn('SpriteLayer', []))).toBeGreaterThan(0.3);
    // Frames with fewer and with more come first, and must leave no trace.
    const batched = await drawn(
      'SpriteBatch',
      scatter(2, 5, 2),
      scatter(3, 300, pictures),
      sprites,
    );
    expect(shareThatDiffers(plain, batched)).toBeLessThan(0.002);
  });

  it('a batch shows nothing after a frame with nothing', async () => {
    const after = await drawn('SpriteBatch', scatter(1, 20, 3), []);
    expect(shareThatDiffers(after, await drawn('SpriteLayer', []))).toBe(0);
  });
});
