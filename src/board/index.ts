export { boardGame } from './board-game.ts';
export { type CoachWorker, serveCoach } from './coach.ts';
export type {
  BoardGame,
  BoardGameParts,
  BoardPlay,
  BoardRules,
  BoardSetup,
  Chooser,
  Mind,
  MoveCommand,
  Moved,
  Position,
  Reason,
  Strength,
  Weighed,
} from './contract.ts';
export { moveNames } from './notation.ts';
export { type ThinkOptions, think } from './think.ts';
