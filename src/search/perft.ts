import type { Searchable } from './searchable.ts';

/**
 * Counts the ways to play exactly `depth` moves. Published counts prove a move generator right.
 * `onProgress` hears how far it is, from 0 to 1.
 */
export function perft(
  position: Searchable,
  depth: number,
  onProgress?: (fraction: number) => void,
): number {
  if (!Number.isInteger(depth) || depth < 0) {
    throw new RangeError(`A depth is a whole number from 0, not ${depth}.`);
  }
  const moves = new Int32Array(position.mostMoves * depth);
  let done = 0;

  function countAloud(left: number, start: number, share: number): number {
    if (!onProgress || left < REPORTED_DEPTH) return count(position, left, moves, start);
    if (position.isOver()) return 0;
    const end = position.moves(moves, start);
    const before = done;
    let total = 0;
    for (let at = start; at < end; at++) {
      position.play(moves[at]);
      total += countAloud(left - 1, end, share / (end - start));
      position.undo(moves[at]);
    }
    done = before + share;
    onProgress(done);
    return total;
  }
  return depth === 0 ? 1 : countAloud(depth, 0, 1);
}

function count(position: Searchable, left: number, moves: Int32Array, start: number): number {
  if (position.isOver()) return 0;
  const end = position.moves(moves, start);
  if (left === 1) return end - start;
  let total = 0;
  for (let at = start; at < end; at++) {
    position.play(moves[at]);
    total += count(position, left - 1, moves, end);
    position.undo(moves[at]);
  }
  return total;
}

/** Smaller trees are counted too quickly to be worth a report. */
const REPORTED_DEPTH = 4;
