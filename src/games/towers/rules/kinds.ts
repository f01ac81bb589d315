// The kinds of tower, unit and spell. Distances are in tiles, and times in whole ticks.

export const SHOTS = ['arrow', 'ball', 'frost', 'bolt', 'soldiers', 'none'] as const;
export const LAYERS = ['ground', 'air', 'both'] as const;
export const SHAPES = ['circle', 'diamond'] as const;
export const PICKS = ['first', 'last', 'strongest', 'weakest', 'nearest'] as const;
/** Each goes wherever the ones before it can. */
export const GAITS = ['road', 'shortcut', 'flying'] as const;
export const IMMUNITIES = ['arrow', 'ball', 'frost', 'bolt', 'soldiers', 'slow', 'poison'] as const;
export const EFFECTS = ['strike', 'heal', 'soldiers'] as const;

export type TargetPick = (typeof PICKS)[number];
export type Gait = (typeof GAITS)[number];

/** What one hit does. */
export interface Blow {
  readonly damage: number;
  /** The fraction of its speed that a hit enemy keeps, for `cold` ticks. */
  readonly slow: number;
  readonly cold: number;
  /** Damage a second, through armour, for `lingers` ticks. */
  readonly poison: number;
  readonly lingers: number;
}

/** The soldiers of a barracks or of a spell. Each strikes its blow every `reload` ticks. */
export interface Troop extends Blow {
  readonly soldiers: number;
  readonly health: number;
  readonly armour: number;
  readonly reload: number;
}

export interface TowerKind extends Troop {
  readonly name: string;
  readonly shot: (typeof SHOTS)[number];
  readonly hits: (typeof LAYERS)[number];
  readonly cost: number;
  readonly range: number;
  readonly shape: (typeof SHAPES)[number];
  /** It cannot see what is nearer than this. */
  readonly blind: number;
  /** The shot's tiles a second; 0 where nothing flies. */
  readonly speed: number;
  /** Radians a second; 0 for a tower that need not turn. */
  readonly turn: number;
  readonly splash: number;
  /** A bolt leaps up to `leap` tiles, `jumps` times, keeping the fraction `fade` of its damage. */
  readonly jumps: number;
  readonly leap: number;
  readonly fade: number;
  /** The fractions that it adds to the damage and the range of the towers in its own range. */
  readonly boost: number;
  readonly extend: number;
  /** How long a fallen soldier is away. */
  readonly respawn: number;
  /** How it picks its target until the player says otherwise, and whether it keeps to it. */
  readonly target: TargetPick;
  readonly keep: boolean;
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
  readonly gait: Gait;
  /** Damage a second to the soldier that it fights. */
  readonly attack: number;
  /** How many hits it shrugs off. */
  readonly shield: number;
  readonly immune: readonly (typeof IMMUNITIES)[number][];
  /** No soldier holds it up and no healer heals it. */
  readonly boss: boolean;
  readonly splits?: Brood;
  /** It uses its powers, the next three, every so many ticks and this far around. */
  readonly every: number;
  readonly reach: number;
  /** The fraction of their health that others get back. */
  readonly heals: number;
  /** How long towers cannot shoot. */
  readonly dazes: number;
  readonly summons?: Brood;
}

export interface Brood {
  readonly unit: string;
  readonly count: number;
}

export interface SpellKind extends Troop {
  readonly name: string;
  readonly effect: (typeof EFFECTS)[number];
  readonly recharge: number;
  readonly radius: number;
  /** From the cast to the effect; at least 1. */
  readonly delay: number;
  /** What a heal gives back to the castle. */
  readonly lives: number;
  /** How long its soldiers stay. */
  readonly lasts: number;
}

/** Whether a tower picks one enemy to shoot at. */
export function takesAim({ shot }: TowerKind): boolean {
  return shot === 'arrow' || shot === 'ball' || shot === 'bolt';
}

/** Whether its shot takes time to arrive. */
export function hasMissile(shot: TowerKind['shot']): boolean {
  return shot === 'arrow' || shot === 'ball';
}

/** What a shot reaches unless its tower says otherwise. */
export function usualLayer(shot: TowerKind['shot']): TowerKind['hits'] {
  return shot === 'ball' || shot === 'soldiers' ? 'ground' : 'both';
}

/** Whether a tower strengthens those around it. */
export function isBanner({ boost, extend }: TowerKind): boolean {
  return boost > 0 || extend > 0;
}

export function hasPowers({ heals, dazes, summons }: UnitKind): boolean {
  return heals > 0 || dazes > 0 || summons !== undefined;
}

export function canAffect({ shot, hits }: TowerKind, { gait, immune }: UnitKind): boolean {
  if (shot === 'none' || immune.includes(shot)) return false;
  return hits === 'both' || (hits === 'air') === (gait === 'flying');
}
