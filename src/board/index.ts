export { type Hint, hint, type Judgement, judge, type Mistake } from './advice.ts';
export { type AnalyseOptions, analyse, type Report } from './analyse.ts';
export { boardGame, isBoardGame } from './board-game.ts';
export { anyOf, type Thinking, think } from './choosers.ts';
export { Coach, type CoachWorker, serveCoach } from './coach.ts';
export {
  type BoardGame,
  type BoardGameParts,
  type BoardPlay,
  type BoardRules,
  type BoardSetup,
  type Chooser,
  type Mind,
  type MoveCommand,
  type Moved,
  type Position,
  type Reason,
  STRENGTHS,
  type Strength,
  type Weighed,
} from './contract.ts';
export { moveNames } from './notation.ts';
