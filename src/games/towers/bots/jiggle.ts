import { type Random, randomBelow, randomFraction, randomPick } from 'gridwright/math';
import type { Draft } from './draft.ts';

/** At first a move may lose this much of the way, at 10 a tile, though seldom; at the end, nothing. */
const MOST_LOSS = 16;

/**
 * Lengthens a draft by simulated annealing: it moves single tiles a step aside or onto the way, and
 * takes some small losses early on, to get out of dead ends. It leaves the longest that it has seen.
 */
export function jiggle(draft: Draft, moves: number, random: Random): void {
  if (draft.tiles.length === 0) return;
  const step = () => randomBelow(random, 3) - 1;
  let { length } = draft;
  let way = draft.way();
  let best = { tiles: [...draft.tiles], length };

  for (let left = Math.floor(moves); left > 0; left--) {
    const from = randomPick(random, draft.tiles);
    const to =
      left % 3 === 0 ? randomPick(random, way) : { x: from.x + step(), y: from.y + step() };
    if (!draft.isFree(to)) continue;

    draft.open([from]);
    draft.close([to]);
    const luck = randomFraction(random);
    if (draft.length < length - (MOST_LOSS * luck * luck * luck * left) / moves) {
      draft.open([to]);
      draft.close([from]);
      continue;
    }
    length = draft.length;
    way = draft.way();
    if (length > best.length) best = { tiles: [...draft.tiles], length };
  }
  draft.replace(best.tiles);
}
