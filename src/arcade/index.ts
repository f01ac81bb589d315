export type { ArcadeEvent, ArcadeGame, ArcadeRules, Situation, Tick } from './contract.ts';
export type { Controls, Input } from './controls.ts';
export { arcadeGame } from './game.ts';
