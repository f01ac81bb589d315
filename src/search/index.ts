export { type AlphaBetaOptions, type Analysis, alphaBeta, type RatedMove } from './alpha-beta.ts';
export type { Limits } from './budget.ts';
export {
  type MonteCarloOptions,
  monteCarlo,
  type Sampling,
  type TriedMove,
} from './monte-carlo.ts';
export { perft } from './perft.ts';
export { isDecisive, legalMoves, promisingMoves, type Searchable, WIN } from './searchable.ts';
