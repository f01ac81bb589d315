import { type Random, randomBelow, shuffle } from '../math/index.ts';
import { alphaBeta, type Limits, promisingMoves, type Searchable } from '../search/index.ts';

/** How well `think` plays. */
export interface Thinking extends Limits {
  readonly depth?: number;
  /** It takes any move that seems at most this much worse than the best. */
  readonly margin?: number;
}

/** Any one of some moves. */
export function anyOf(random: Random, moves: readonly number[]): number {
  return moves[randomBelow(random, moves.length)];
}

/** The move that alpha-beta likes best. Luck decides between equals, so that games differ. */
export function think(position: Searchable, random: Random, thinking: Thinking): number {
  const among = shuffle(random, promisingMoves(position));
  if (among.length === 1) return among[0];
  const { moves } = alphaBeta(position, { ...thinking, among });
  return anyOf(
    random,
    moves.map(({ move }) => move),
  );
}
