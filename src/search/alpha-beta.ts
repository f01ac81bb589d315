import { Budget, type SearchLimits } from './budget.ts';
import { Negamax, oneLess, TO_THE_END, UNBOUNDED } from './negamax.ts';
import { isDecisive, MOST_PLIES, promisingMoves, type Searchable, WIN } from './searchable.ts';
import { Table } from './table.ts';

/** The most that a table grows to, unless a search is told otherwise. */
export const USUAL_MEMORY = 256 * 1024 * 1024;

/** How far `alphaBeta` looks, and which moves it rates. */
export interface AlphaBetaOptions extends SearchLimits {
  /** How many moves to look ahead, at most. A forcing move with no alternative is not counted. */
  readonly depth?: number;
  /** Bytes for the transposition table; 0 for none. */
  readonly memory?: number;
  /** The moves to choose between; of equals, the earlier wins. By default, the promising ones. */
  readonly among?: readonly number[];
  /** Also finds every move that is at most this much worse than the best: 0 for all the best. */
  readonly margin?: number;
  /** Like that of `SearchLimits`, but also hears how full the table is, from 0 to 1. */
  readonly shouldStop?: (nodes: number, fullness?: number) => boolean;
}

/** A move, with its value for the mover. */
export interface RatedMove {
  readonly move: number;
  readonly value: number;
}

/** What `alphaBeta` has found. */
export interface AlphaBetaResult {
  readonly value: number;
  /** The best move, then any others within the margin. None if the game is over. */
  readonly moves: readonly RatedMove[];
  /** Whether `value` is that of perfect play, and no estimate. */
  readonly isExact: boolean;
  readonly nodes: number;
}

type Finding = Omit<AlphaBetaResult, 'nodes'>;

/**
 * Finds the best move by alpha-beta: ever deeper, until the value is exact or a limit is reached.
 * It leaves the position as it found it.
 *
 * @example
 * const { moves, value, isExact } = alphaBeta(position, { nodes: 100_000 });
 * position.play(moves[0].move);
 */
export function alphaBeta(position: Searchable, options: AlphaBetaOptions = {}): AlphaBetaResult {
  const { nodes = Infinity, depth = Infinity, memory = USUAL_MEMORY, margin } = options;
  const table = memory > 0 ? new Table(memory) : undefined;
  let isStopped = false;
  const budget = new Budget({
    nodes,
    shouldStop(spent) {
      isStopped ||= options.shouldStop?.(spent, table?.fullness) === true;
      return isStopped;
    },
  });
  if (position.isOver()) return { value: position.evaluate(), moves: [], isExact: true, nodes: 0 };

  const order = [...(options.among ?? promisingMoves(position))];
  if (order.length === 0) throw new RangeError('A search needs a move to choose among.');
  const negamax = new Negamax(position, budget, table);
  const weigh = (ahead: number) => weighRoot(negamax, budget, order, ahead, margin);

  // Where the end is in reach, the shallow searches on the way would cost more than they tell.
  if (position.movesLeft !== undefined && depth === Infinity) {
    budget.allow(nodes / 2);
    const solved = weigh(TO_THE_END);
    if (solved && !budget.isSpent) return { ...solved, nodes: budget.spent };
    budget.allow(nodes);
  }

  const value = position.evaluate();
  let found: Finding = { value, moves: [{ move: order[0], value }], isExact: false };
  for (let ahead = 1; ahead <= Math.min(depth, MOST_PLIES); ahead++) {
    found = weigh(ahead) ?? found;
    // Forcing moves cost no depth, so a win may come into sight before a quicker one does.
    const mayBeQuicker = isDecisive(found.value) && ahead < WIN - Math.abs(found.value);
    if ((found.isExact && !mayBeQuicker) || budget.isSpent) break;
    order.unshift(...order.splice(order.indexOf(found.moves[0].move), 1));
  }
  return { ...found, nodes: budget.spent };
}

/**
 * One search to one depth. If the budget ends it early, what it has is still of use when only the
 * best move is wanted, as it began with the best so far.
 */
function weighRoot(
  negamax: Negamax,
  budget: Budget,
  order: readonly number[],
  depth: number,
  margin: number | undefined,
): Finding | undefined {
  const rated: RatedMove[] = [];
  let best = -UNBOUNDED;
  let isProved = true;
  const floor = () => Math.max(-UNBOUNDED, margin === undefined ? best : best - margin - 1);

  for (const move of order) {
    const value = weighMove(negamax, move, oneLess(depth), floor());
    if (budget.isSpent) break;
    isProved &&= negamax.isProved;
    if (value > floor()) rated.push({ move, value });
    best = Math.max(best, value);
  }
  // A loss says nothing of the moves that were not reached.
  const isOfUse = margin === undefined && !(best < 0 && isDecisive(best));
  if (budget.isSpent && !isOfUse) return undefined;

  const moves = rated.filter(({ value }) => value >= best - (margin ?? 0));
  moves.sort((a, b) => b.value - a.value);
  return { value: best, moves, isExact: isDecisive(best) || (isProved && !budget.isSpent) };
}

function weighMove(negamax: Negamax, move: number, depth: number, floor: number): number {
  const isOpen = floor === -UNBOUNDED;
  if (depth !== TO_THE_END) {
    return isOpen
      ? negamax.after(move, depth, floor, UNBOUNDED, 0)
      : negamax.afterUnlikely(move, depth, floor, UNBOUNDED, 0);
  }
  // True values are few and near together, so narrow questions find one soonest.
  const bound = isOpen ? 0 : negamax.after(move, depth, floor, floor + 1, 0);
  return bound > floor ? negamax.afterGuessing(move, depth, bound) : bound;
}
