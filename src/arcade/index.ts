export type { Controls, Input } from './controls.ts';
export {
  type ArcadeEvent,
  type ArcadeGame,
  type ArcadeRules,
  arcadeGame,
  type Tick,
} from './game.ts';
