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
  readonly waves: readonly (readonly Group[])[];
  readonly towers: readonly TowerKind[];
  readonly units: readonly UnitKind[];
}

export interface LevelMap {
  /** One symbol of `TILE` a tile, top row first. */
  readonly rows: readonly string[];
  /** The lairs' tiles, in the order that enemies use them. */
  readonly lairs: readonly Tile[];
}

export type Tile = readonly [x: number, y: number];

export interface Group {
  readonly unit: string;
  readonly count: number;
  /** The wait after each enemy, in whole `TICK_PARTS`: a swarm comes faster than one a tick. */
  readonly interval: number;
}

export interface TowerKind {
  readonly name: string;
  readonly shot: 'arrow' | 'ball' | 'frost';
  readonly cost: number;
  readonly damage: number;
  readonly range: number;
  /** Whole ticks, at least 1. */
  readonly reload: number;
  /** The shot's tiles a second; 0 for frost. */
  readonly speed: number;
  /** Radians a second. */
  readonly turn: number;
  readonly splash: number;
  /** The fraction of its speed that a hit enemy keeps. */
  readonly slow: number;
  /** Whole ticks that the slow lasts. */
  readonly cold: number;
  /** The names of the stages that this one can become. */
  readonly upgrades: readonly string[];
}

export interface UnitKind {
  readonly name: string;
  readonly health: number;
  /** Tiles a second. */
  readonly speed: number;
  readonly bounty: number;
  readonly armour: number;
  readonly harm: number;
  readonly size: number;
}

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
  tougher: 10,
  road: 1_000,
} as const;

/** The modes that a map can be played in, the default first. */
export function modesOf(map: LevelMap): Mode[] {
  return map.rows.some((row) => row.includes(TILE.road)) ? ['road', 'open'] : ['open'];
}
