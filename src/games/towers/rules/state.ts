import { type Random, seedRandom } from 'gridwright/math';
import { type Enemies, noEnemies } from './enemies.ts';
import { type Level, type Mode, modesOf, TICKS_PER_SECOND } from './level.ts';

export interface Setup {
  readonly mode: Mode;
}

export interface State {
  readonly mode: Mode;
  readonly random: Random;
  tick: number;
  gold: number;
  lives: number;
  kills: number;
  /** How many waves have started. */
  wave: number;
  /** Ticks to the next wave; 0 while one is coming out, and after the last. */
  countdown: number;
  /** How many enemies have appeared. The next one takes its id and its lair from this. */
  spawned: number;
  sorties: Sortie[];
  readonly enemies: Enemies;
  /** In the order built. */
  readonly towers: Tower[];
  readonly shots: Shot[];
}

/** A wave that is still coming out. */
export interface Sortie {
  readonly wave: number;
  group: number;
  /** How many of that group are out. */
  sent: number;
  /** `TICK_PARTS` until the next enemy. */
  wait: number;
}

export interface Tower {
  /** Its tile. */
  readonly x: number;
  readonly y: number;
  /** An index into the level's towers. */
  kind: number;
  paid: number;
  /** Where the turret points, as a unit vector. */
  aimX: number;
  aimY: number;
  /** Ticks until it is loaded. */
  reload: number;
}

export interface Shot {
  /** The kind of tower that fired it. */
  readonly kind: number;
  /** The id of the enemy that it was fired at. */
  readonly target: number;
  readonly fromX: number;
  readonly fromY: number;
  x: number;
  y: number;
  toX: number;
  toY: number;
}

const FIRST_COUNTDOWN = 30 * TICKS_PER_SECOND;

export function startState(level: Level, { mode }: Setup, seed: number): State {
  return {
    mode: modesOf(level.map).includes(mode) ? mode : 'open',
    random: seedRandom(seed),
    tick: 0,
    gold: level.gold,
    lives: level.lives,
    kills: 0,
    wave: 0,
    countdown: FIRST_COUNTDOWN,
    spawned: 0,
    sorties: [],
    enemies: noEnemies(),
    towers: [],
    shots: [],
  };
}
