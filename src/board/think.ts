import { type Random, randomPick, shuffle } from '../math/index.ts';
import { alphaBeta, type Searchable, type SearchLimits } from '../search/index.ts';
import { promisingMoves } from '../search/internal.ts';

/** How well `think` plays. */
export interface ThinkOptions extends SearchLimits {
  /** How many moves it looks ahead, at most. */
  readonly depth?: number;
  /** It takes any move that seems at most this much worse than the best. */
  readonly margin?: number;
}

/** The move that alpha-beta likes best. Luck decides between equals, so that games differ. */
export function think(position: Searchable, random: Random, options: ThinkOptions): number {
  const among = shuffle(random, promisingMoves(position));
  if (among.length === 1) return among[0];
  const { moves } = alphaBeta(position, { ...options, among });
  return randomPick(
    random,
    moves.map(({ move }) => move),
  );
}
