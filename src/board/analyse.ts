import { type AlphaBetaResult, alphaBeta, isDecisive, legalMoves } from '../search/index.ts';
import { MOST_PLIES, USUAL_MEMORY } from '../search/internal.ts';
import { leaning } from './advice.ts';
import type { BoardGame, Position } from './contract.ts';

export const USUAL_NODES = 1_000_000;

/** How hard `analyse` thinks. */
export interface AnalyseOptions {
  /** Searches until the value is proved or the memory is full, and finds every best move. */
  readonly exact?: boolean;
  /** The budget of a search that need not be exact. */
  readonly nodes?: number;
  /** In bytes. */
  readonly memory?: number;
  /** Hears how much of the budget or the memory is used, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

/** What `analyse` has found. */
export interface Report {
  /** For the mover: the points still to come less the other's, or else from -1, lost, to 1, won. */
  readonly value: number;
  readonly exact: boolean;
  readonly best: readonly string[];
  readonly nodes: number;
  /** An exact search gave up, and this is an estimate. */
  readonly outOfMemory?: true;
}

/** The value of a position and its best moves. */
export function analyse<State>(
  { board, mind }: BoardGame<unknown, State>,
  state: State,
  { exact, nodes = USUAL_NODES, memory = USUAL_MEMORY, onProgress }: AnalyseOptions = {},
): Report {
  const position = board.open(state);
  const report = (analysis: AlphaBetaResult) => reportOf(position, analysis, mind.tolerance);
  const goesOn = (fraction: number) => {
    onProgress?.(fraction);
    return fraction < 1;
  };
  const estimate = () =>
    alphaBeta(position, { nodes, memory, shouldStop: (spent) => !goesOn(spent / nodes) });
  if (!exact) return report(estimate());
  const giveUp = (best: AlphaBetaResult, spent: number): Report => ({
    ...report({ ...best, isExact: false, nodes: best.nodes + spent }),
    outOfMemory: true,
  });
  if ((mind.leastMemory?.(position) ?? 0) > memory) return giveUp(estimate(), 0);

  const reachesEnd = position.movesLeft !== undefined;
  const solved = alphaBeta(position, {
    memory,
    among: legalMoves(position),
    // A search to the end knows every win. One that deepens stops at the quickest.
    margin: position.lead === undefined && reachesEnd ? MOST_PLIES : 0,
    shouldStop: (_spent, fullness = 1) => !goesOn(fullness),
  });
  if (solved.isExact) return report(solved);
  // A search that went straight for the end has no estimate to show for it.
  return reachesEnd ? giveUp(estimate(), solved.nodes) : giveUp(solved, 0);
}

function reportOf(position: Position, analysis: AlphaBetaResult, tolerance: number): Report {
  const { value, moves, isExact, nodes } = analysis;
  const settled = (each: number) => (isDecisive(each) ? Math.sign(each) * Infinity : each);
  const best = moves.filter((rated) => settled(rated.value) === settled(value));
  const result = isExact ? Math.sign(value) : Math.trunc(leaning(value, tolerance) * 100) / 100;
  return {
    value: (position.lead === undefined ? result : value) + 0,
    exact: isExact,
    best: best
      .toSorted((a, b) => b.value - a.value || a.move - b.move)
      .map(({ move }) => position.nameOf(move)),
    nodes,
  };
}
