export {
  type AlphaBetaOptions,
  type AlphaBetaResult,
  alphaBeta,
  type RatedMove,
} from './alpha-beta.ts';
export type { SearchLimits } from './budget.ts';
export {
  type MonteCarloOptions,
  type MonteCarloResult,
  monteCarlo,
  type TriedMove,
} from './monte-carlo.ts';
export { perft } from './perft.ts';
export { isDecisive, legalMoves, type Searchable, WIN } from './searchable.ts';
