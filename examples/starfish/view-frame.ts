import type { World } from './rules.ts';
import { opening } from './view-opening.ts';
import { words } from './words.ts';

/** What the flat view and the 3D one have in common. */
export const frame = {
  size: { width: 560, height: 560 },
  words,
  crest: ['starfish', 'crab'],
  gauges: ({ found, starfish, lives }: World, { time }: { time: number }) => [
    { name: 'starfish', picture: 'starfish', value: `${found}/${found + starfish.length}` },
    { name: 'lives', picture: 'heart', value: lives },
    { name: 'time', value: Math.floor(time) },
  ],
  opening,
};
