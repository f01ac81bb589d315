import type { SpellKind, TowerKind, UnitKind } from './kinds.ts';

/**
 * One level as the rules see it: plain JSON, with no art and no words. A replay and a save each
 * carry a copy, so they outlive a rebalanced pack. Distances are in tiles.
 */
export interface Level {
  readonly map: LevelMap;
  readonly gold: number;
  readonly lives: number;
  /** Each wave's health is the one before's times 1 + this. */
  readonly tougher: number;
  /** Health is multiplied by this in road mode. */
  readonly road: number;
  /** Health is multiplied by these at the other two difficulties. */
  readonly easy: number;
  readonly hard: number;
  /** Enemies push each other apart. */
  readonly crowding: boolean;
  readonly selling: boolean;
  /** The ticks that a sale takes during a wave. */
  readonly sale: number;
  readonly calling: boolean;
  /** With this, an enemy stops before the castle and does its harm every so many ticks. */
  readonly siege: number;
  /** A wave waits for a clear field, and not for a countdown. */
  readonly rounds: boolean;
  /** It is endless whatever the player asks for. */
  readonly endless: boolean;
  readonly growth: Growth;
  readonly waves: readonly (readonly Group[])[];
  readonly towers: readonly TowerKind[];
  readonly units: readonly UnitKind[];
  readonly spells: readonly SpellKind[];
}

export interface LevelMap {
  /** One symbol of `TILE` a tile, top row first. */
  readonly rows: readonly string[];
  /** The lairs' tiles, in the order that enemies use them. */
  readonly lairs: readonly Tile[];
  /** If it has a road, it is not played in open mode. */
  readonly roadOnly?: boolean;
}

export type Tile = readonly [x: number, y: number];

export interface Group {
  readonly unit: string;
  readonly count: number;
  /** The wait after each enemy, in whole `TICK_PARTS`: a swarm comes faster than one a tick. */
  readonly interval: number;
}

/** How the waves go on past the written ones, in an endless battle. */
export interface Growth {
  /** The last so many written waves come again, in turn. */
  readonly repeat: number;
  /** What each further wave adds to the count of each group, and to each enemy's health. */
  readonly more: number;
  readonly sturdier: number;
  /** Every `every` waves the intervals fall by `sooner`, down to `soonest`, in `TICK_PARTS`. */
  readonly sooner: number;
  readonly every: number;
  readonly soonest: number;
  /** The fractions by which each wave after the wave `after` outdoes the one before. */
  readonly surge: {
    readonly after: number;
    readonly health: number;
    readonly speed: number;
    readonly harm: number;
  };
}

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MODES = ['road', 'open'] as const;
export type Mode = (typeof MODES)[number];

export const TILE = {
  grass: '.',
  road: '#',
  tree: 'T',
  pine: 'P',
  rock: 'R',
  water: 'W',
  lair: 'L',
  castle: 'C',
} as const;

export const TICKS_PER_SECOND = 60;
export const TICK_PARTS = 100_000;

/** The bounds of a level's figures, in the units of a pack. Packs and replays both keep to them. */
export const MOST = {
  side: 512,
  enemiesInWave: 1_000_000,
  enemiesOnField: 1_000_000,
  waves: 10_000,
  kinds: 1_000,
  /** Gold, lives, cost, bounty and harm. */
  amount: 1_000_000_000,
  /** Health, damage and armour. */
  health: 1_000_000_000,
  /** Range, splash and size. */
  tiles: 1_000,
  /** Of a unit, a shot or a turret. */
  speed: 1_000,
  seconds: 3_600,
  /** A fraction that is added. */
  tougher: 10,
  /** A factor on health. */
  road: 1_000,
  /** Of jumps, and of the soldiers of one squad. */
  few: 20,
  shield: 10_000,
  /** All that one unit splits into, over every generation, or summons at once. */
  brood: 1_000,
} as const;

/** The modes that a map can be played in, the default first. */
export function modesOf(map: LevelMap): Mode[] {
  if (!map.rows.some((row) => row.includes(TILE.road))) return ['open'];
  return map.roadOnly ? ['road'] : ['road', 'open'];
}
