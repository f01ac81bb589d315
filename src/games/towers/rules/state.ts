import { type Random, seedRandom } from 'gridwright/math';
import { type Enemies, noEnemies } from './enemies.ts';
import type { TargetPick } from './kinds.ts';
import { type Difficulty, type Level, type Mode, modesOf, TICKS_PER_SECOND } from './level.ts';

export interface Setup {
  readonly mode: Mode;
  /** `normal` if left out. */
  readonly difficulty?: Difficulty;
  readonly endless?: boolean;
}

export interface State {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly endless: boolean;
  readonly random: Random;
  tick: number;
  gold: number;
  lives: number;
  kills: number;
  /** How many waves have started. */
  wave: number;
  /** Ticks to the next wave; 0 while one is coming out, and after the last. */
  countdown: number;
  /** How many enemies have appeared. The next one takes its id from this. */
  spawned: number;
  /** How many of those came from another enemy, and so took no turn at a lair. */
  offspring: number;
  /** How many towers have been built. */
  built: number;
  sorties: Sortie[];
  readonly enemies: Enemies;
  /** In the order built. */
  readonly towers: Tower[];
  readonly shots: Shot[];
  /** For each of the level's spells, the ticks until it can be cast. */
  readonly recharges: number[];
  casts: Cast[];
  militias: Militia[];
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
  /** From 1, in the order built. */
  readonly id: number;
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
  pick: TargetPick;
  keeps: boolean;
  /** The id of the enemy that it keeps to, or -1. */
  kept: number;
  /** Ticks until its sale is done; 0 if none is under way. */
  sale: number;
  /** Ticks until it wakes from a daze. */
  dazed: number;
  /** The health that it has taken, and the enemies that it has finished. No rule reads them. */
  dealt: number;
  kills: number;
  squad: Squad | undefined;
}

/** Soldiers, and the tile that they guard. */
export interface Squad {
  x: number;
  y: number;
  readonly soldiers: Soldier[];
}

export interface Soldier {
  x: number;
  y: number;
  /** 0 while it is fallen. */
  health: number;
  /** Ticks to its next blow or, while it is fallen, to its return. */
  wait: number;
  /** The id of the enemy that it fights, or -1. */
  foe: number;
}

/** The squad of a spell. */
export interface Militia extends Squad {
  readonly spell: number;
  /** Ticks until it leaves. */
  left: number;
}

/** A spell on its way to a tile. */
export interface Cast {
  readonly spell: number;
  readonly x: number;
  readonly y: number;
  wait: number;
}

export interface Shot {
  /** The kind of tower that fired it. */
  readonly kind: number;
  /** The id of that tower, and what its neighbours multiplied its damage by. */
  readonly tower: number;
  readonly power: number;
  /** The id of the enemy that it was fired at. */
  readonly target: number;
  readonly fromX: number;
  readonly fromY: number;
  x: number;
  y: number;
  toX: number;
  toY: number;
}

export const FIRST_COUNTDOWN = 30 * TICKS_PER_SECOND;

export function startState(level: Level, setup: Setup, seed: number): State {
  const { mode, difficulty = 'normal', endless = false } = setup;
  const modes = modesOf(level.map);
  return {
    mode: modes.includes(mode) ? mode : modes[0],
    difficulty,
    endless: endless || level.endless,
    random: seedRandom(seed),
    tick: 0,
    gold: level.gold,
    lives: level.lives,
    kills: 0,
    wave: 0,
    countdown: level.rounds ? 0 : FIRST_COUNTDOWN,
    spawned: 0,
    offspring: 0,
    built: 0,
    sorties: [],
    enemies: noEnemies(),
    towers: [],
    shots: [],
    recharges: level.spells.map(() => 0),
    casts: [],
    militias: [],
  };
}
