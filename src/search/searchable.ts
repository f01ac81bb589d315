/** What `evaluate` gives for a game that the mover has won. A search takes 1 off for each move until then. */
export const WIN = 30_000;

/** No search looks further ahead than this. */
export const MOST_PLIES = 500;

/**
 * A position of a game for two, in the form that a search needs: it is changed in place, and its
 * moves are 32-bit whole numbers. Values are whole numbers too, as the player to move sees them.
 *
 * A game is decided either by `WIN`, or by points that `play` hands out. Its value is then the
 * points still to come, so that positions that differ only in the score share one table entry.
 * Points and estimates must stay below `WIN - MOST_PLIES`, in sum.
 */
export interface Searchable {
  /** 0 or 1. A player may move several times in a row. */
  readonly toMove: number;
  /** No position has more legal moves. */
  readonly mostMoves: number;
  /** Games for points: how far the mover is ahead. */
  readonly lead?: number;
  /** The game lists the likeliest moves first. A search then keeps that order, and learns none of its own. */
  readonly isOrdered?: boolean;
  /** Games that soon end: at most how many moves are left. A search then tries to go straight there. */
  readonly movesLeft?: number;

  isOver(): boolean;
  /** Writes the legal moves from index `at` on, and returns the index after the last. Never asked after the end. */
  moves(into: Int32Array, at: number): number;
  /** Like `moves`, but without any that the game knows to be no better than one that it lists. */
  promising?(into: Int32Array, at: number): number;
  /**
   * Like `moves`, for quiescence: if the position is too unsettled to evaluate, the moves of which
   * one will be played. A `WIN` that is found through them counts as proved.
   */
  forcing?(into: Int32Array, at: number): number;
  /** Returns the points that the move scores, or 0. */
  play(move: number): number;
  /** Takes back the last move that was played. */
  undo(move: number): void;
  /** An estimate, or at the end the true value: `WIN`, `-WIN` or 0, or else any points still owed. */
  evaluate(): number;
  /** Writes two well-mixed words that stand for all that decides the value. */
  key(into: Int32Array): void;
}

/** The legal moves as a list, which is empty once the game is over. */
export function legalMoves(position: Searchable): number[] {
  return listed(position, position.moves);
}

/** The legal moves, less those that the game knows a search can do without. */
export function promisingMoves(position: Searchable): number[] {
  return listed(position, position.promising ?? position.moves);
}

function listed(position: Searchable, write: Searchable['moves']): number[] {
  if (position.isOver()) return [];
  const moves = new Int32Array(position.mostMoves);
  const count = write.call(position, moves, 0);
  if (count > position.mostMoves) throw tooManyMoves(position, count);
  return [...moves.subarray(0, count)];
}

export function tooManyMoves({ mostMoves }: Searchable, count: number): RangeError {
  return new RangeError(`A position has ${count} moves, and its mostMoves is ${mostMoves}.`);
}

/** Whether a value stands for a forced `WIN`, of either player. */
export function isDecisive(value: number): boolean {
  return Math.abs(value) >= WIN - MOST_PLIES;
}
