import type { Budget } from './budget.ts';
import { bringForward, MoveOrder } from './move-order.ts';
import { isDecisive, MOST_PLIES, type Searchable, tooManyMoves, WIN } from './searchable.ts';
import { AT_LEAST, AT_MOST, PROVED, type Table } from './table.ts';

/** Beyond every value, and still a small integer to the JavaScript engine. */
export const UNBOUNDED = 2 * WIN;
/** A depth that never runs out. */
export const TO_THE_END = MOST_PLIES + 1;

/**
 * The recursion of alpha-beta, fail-soft and with null windows. A forcing move with no
 * alternative costs no depth. Once the budget is spent, its values mean nothing.
 */
export class Negamax {
  /** Whether the value last returned rests on no estimate. */
  isProved = false;
  readonly #position: Searchable;
  readonly #budget: Budget;
  readonly #table: Table | undefined;
  readonly #order: MoveOrder | undefined;
  /** The moves of every position on the way down, one list after another. */
  readonly #moves: Int32Array;
  #top = 0;
  readonly #key = new Int32Array(2);

  constructor(position: Searchable, budget: Budget, table: Table | undefined) {
    this.#position = position;
    this.#budget = budget;
    this.#table = table;
    this.#order = position.isOrdered ? undefined : new MoveOrder();
    const plies = Math.min(MOST_PLIES, position.movesLeft ?? MOST_PLIES);
    this.#moves = new Int32Array(position.mostMoves * (plies + 1));
  }

  /** What a move is worth to its player. A value outside the window is only a bound. */
  after(move: number, depth: number, alpha: number, beta: number, ply: number): number {
    const position = this.#position;
    const mover = position.toMove;
    const points = position.play(move);
    const value =
      position.toMove === mover
        ? points + this.#value(depth, alpha - points, beta - points, ply + 1)
        : points - this.#value(depth, points - beta, points - alpha, ply + 1);
    position.undo(move);
    if ((value | 0) !== value || Math.abs(value) > WIN) throw notAValue(value);
    return value;
  }

  /** Like `after`, for a move that is expected not to pass `alpha`: it asks that first, which is cheap. */
  afterUnlikely(move: number, depth: number, alpha: number, beta: number, ply: number): number {
    const bound = this.after(move, depth, alpha, alpha + 1, ply);
    return bound > alpha && bound < beta ? this.after(move, depth, alpha, beta, ply) : bound;
  }

  /** Like `after` with no window, by asking only whether the value passes one guess after another (MTD). */
  afterGuessing(move: number, depth: number, guess: number): number {
    let [least, most, value] = [-UNBOUNDED, UNBOUNDED, guess];
    let isProved = true;
    while (least < most && !this.#budget.isSpent) {
      const beta = value === least ? value + 1 : value;
      value = this.after(move, depth, beta - 1, beta, 0);
      isProved &&= this.isProved;
      if (value < beta) most = value;
      else least = value;
    }
    this.isProved = isProved;
    return value;
  }

  #value(depth: number, alpha: number, beta: number, ply: number): number {
    if (!this.#budget.spend()) return 0;
    const position = this.#position;
    if (position.isOver()) {
      this.isProved = true;
      const value = position.evaluate();
      return isDecisive(value) ? value - Math.sign(value) * ply : value;
    }

    // Nothing that is found from here can be quicker than a win that is known already.
    const quickest = WIN - ply - 1;
    if (alpha >= quickest || beta <= -quickest) {
      this.isProved = true;
      return alpha >= quickest ? quickest : -quickest;
    }

    const start = this.#top;
    const end = ply < MOST_PLIES ? this.#listMoves(depth, start) : start;
    if (end - start > position.mostMoves) throw tooManyMoves(position, end - start);
    let value: number;
    if (end === start) value = position.evaluate();
    else if (end === start + 1) {
      const below = this.#isUnsettled(depth, end) ? depth : depth - 1;
      value = this.after(this.#moves[start], below, alpha, beta, ply);
    } else {
      this.#top = end;
      value = this.#choose(start, end, depth, alpha, beta, ply);
      this.#top = start;
    }
    if (depth === 0 || end === start) this.isProved = false;
    return value;
  }

  #listMoves(depth: number, at: number): number {
    const position = this.#position;
    if (depth === 0) return position.forcing?.(this.#moves, at) ?? at;
    return position.promising?.(this.#moves, at) ?? position.moves(this.#moves, at);
  }

  /** Were every lone move free, a quiet position would come up at many depths, and miss the table. */
  #isUnsettled(depth: number, at: number): boolean {
    return oneLess(depth) === depth || this.#listMoves(0, at) > at;
  }

  #choose(start: number, end: number, depth: number, alpha: number, beta: number, ply: number) {
    const moves = this.#moves;
    const table = this.#table;
    const player = this.#position.toMove;
    this.#position.key(this.#key);
    const low = this.#key[0];
    const high = this.#key[1];

    let unordered = start;
    const entry = table ? table.find(low, high) : -1;
    if (table && entry >= 0) {
      const value = table.valueAt(entry, ply);
      const flags = table.flagsOf(entry);
      if (holdsAt(depth, table.depthOf(entry), flags) && settles(value, flags, alpha, beta)) {
        this.isProved = (flags & PROVED) !== 0;
        return value;
      }
      const earlierBest = table.moveOf(entry);
      for (let at = start; at < end; at++) {
        if (moves[at] === earlierBest) bringForward(moves, unordered++, at);
      }
    }

    const below = oneLess(depth);
    const spentBefore = this.#budget.spent;
    let best = -UNBOUNDED;
    let bestMove = 0;
    let isProved = depth > 0;
    for (let at = start; at < end && best < beta; at++) {
      if (at >= unordered) this.#order?.promote(player, moves, at, end);
      const value =
        at === start
          ? this.after(moves[at], below, alpha, beta, ply)
          : this.afterUnlikely(moves[at], below, Math.max(alpha, best), beta, ply);
      if (this.#budget.isSpent) return 0;
      // A refutation rests on its own move alone, and any other value on all of them.
      isProved = this.isProved && (value >= beta ? depth > 0 : isProved);
      if (value > best) {
        best = value;
        bestMove = moves[at];
      }
    }

    const nodes = this.#budget.spent - spentBefore;
    if (best >= beta) this.#order?.reward(player, bestMove, sizeOf(nodes));
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table?.store(low, high, bestMove, best, ply, depth, bounds | (isProved ? PROVED : 0), nodes);
    this.isProved = isProved;
    return best;
  }
}

export function oneLess(depth: number): number {
  return depth === TO_THE_END || depth === 0 ? depth : depth - 1;
}

/** The table has 16 bits for a value, so any other would come back changed. */
function notAValue(value: number): RangeError {
  return new RangeError(
    `A position is worth ${value}. play() and evaluate() must give whole numbers, which add up to no more than ${WIN} either way.`,
  );
}

/** A deeper entry would do no harm, but is left alone: so the table changes a search's cost, never its value. */
function holdsAt(depth: number, storedDepth: number, flags: number): boolean {
  return storedDepth === depth || (storedDepth < depth && (flags & PROVED) !== 0);
}

function settles(value: number, flags: number, alpha: number, beta: number): boolean {
  return (value <= alpha || (flags & AT_LEAST) !== 0) && (value >= beta || (flags & AT_MOST) !== 0);
}

/** Grows with the height of a tree of this many nodes. */
function sizeOf(nodes: number): number {
  const bits = 32 - Math.clz32(nodes);
  return bits * bits;
}
