export {
  cellOf,
  classAt,
  type MapPlan,
  middleOf,
  type PlanLegend,
  type Thing,
  thingsOf,
} from '../formats/internal.ts';
export type { ArcadeEvent, ArcadeGame, ArcadeRules, Situation, Tick } from './contract.ts';
export type { Controls, Drop, Input } from './controls.ts';
export { arcadeGame } from './game.ts';
export { tiledLevels } from './tiled-levels.ts';
