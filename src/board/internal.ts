// For the layers above. No subpath exports these, so they may change.

export type { Hint, Judgement } from './advice.ts';
export { analyse, type Report, USUAL_NODES } from './analyse.ts';
export { isBoardGame } from './board-game.ts';
export { Coach } from './coach.ts';
export { STRENGTHS } from './contract.ts';
