/** All that the rules need to play one battle, as plain JSON. Kinds refer to each other by name. */
export interface Level {
  readonly map: LevelMap;
  readonly terrains: readonly Terrain[];
  readonly weapons: readonly Weapon[];
  readonly skills: readonly Skill[];
  readonly items: readonly Item[];
  readonly units: readonly UnitKind[];
  /** The player's own among them are the default party, and their tiles are where a party starts. */
  readonly placements: readonly Placement[];
  /** More tiles on which a party may start. */
  readonly starts: readonly Tile[];
  readonly objective: Objective;
  /** The kinds of unit whose fall on the player's side loses the battle. */
  readonly protect: readonly string[];
  readonly counters: boolean;
  readonly throughAllies: boolean;
  /** What the player's units earn for a blow that hurts or for healing; 0 switches levels off. */
  readonly experience: number;
}

export type Tile = readonly [x: number, y: number];

export interface LevelMap {
  readonly width: number;
  readonly height: number;
  /** Row by row, indices into the level's terrains. */
  readonly cells: readonly number[];
}

/** A side's index is its player's number. */
export const SIDES = ['player', 'enemy', 'wild'] as const;
export type SideName = (typeof SIDES)[number];
export const [PLAYER, ENEMY, WILD] = [0, 1, 2];

export const MOVEMENTS = ['foot', 'horse', 'wing'] as const;
export type Movement = (typeof MOVEMENTS)[number];

/** The cost of a tile that cannot be entered. JSON has no `Infinity`. */
export const CLOSED = 0;

export interface Terrain {
  readonly name: string;
  readonly costs: Readonly<Record<Movement, number>>;
  readonly cover: number;
  /** In per cent, as all chances are. */
  readonly evasion: number;
  /** At the start of a unit's turn. Below 0 it is harm. */
  readonly healing: number;
  /** For a wall that can be broken: `into` is an index into the level's terrains. */
  readonly breaks?: { readonly health: number; readonly into: number };
}

export interface Weapon {
  readonly name: string;
  readonly power: number;
  readonly minRange: number;
  readonly maxRange: number;
  readonly hit: number;
  readonly critical: number;
  /** 0 if it never wears out. */
  readonly uses: number;
  readonly kind: string;
  /** Kinds of weapon and of movement, against which it does `bonus` more and hits more often. */
  readonly strongAgainst: readonly string[];
  readonly bonus: number;
  readonly heals: boolean;
}

export const EFFECTS = [
  'strike-first',
  'strike-twice',
  'push',
  'act-again',
  'pierce',
  'mend',
  'shelter',
  'sure-footed',
] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Skill {
  readonly name: string;
  readonly effect: Effect;
  readonly chance: number;
  readonly amount: number;
  /** It works only at this share of full health or less, in per cent. */
  readonly below: number;
}

export interface Item {
  readonly name: string;
  readonly heals: number;
}

export const GROWING = ['health', 'strength', 'defence'] as const;
export type Growing = (typeof GROWING)[number];

export interface UnitKind extends Readonly<Record<Growing, number>> {
  readonly name: string;
  readonly move: number;
  readonly movement: Movement;
  readonly evasion: number;
  /** What a level adds to each figure, in hundredths. */
  readonly growth: Readonly<Record<Growing, number>>;
  /** The experience for felling it at an equal level. */
  readonly worth: number;
  readonly weapons: readonly string[];
  readonly items: readonly string[];
  readonly skills: readonly { readonly name: string; readonly level: number }[];
}

export const STANCES = ['charge', 'guard', 'hold'] as const;
export type Stance = (typeof STANCES)[number];

/** A unit to be put on the map. */
export interface Arrival {
  readonly side: SideName;
  readonly unit: string;
  readonly at: Tile;
  readonly level: number;
  readonly stance: Stance;
  readonly isLeader: boolean;
}

export interface Placement extends Arrival {
  /** It comes when the player's turn of this round begins. */
  readonly round: number;
  /** On the player's side, but not of the party. */
  readonly isGuest: boolean;
  /** It is there only if a flag of the story is set, or only if it is not. */
  readonly condition?: { readonly flag: string; readonly isSet: boolean };
}

export type Objective =
  | { readonly type: 'rout' }
  | { readonly type: 'leader' }
  | { readonly type: 'seize'; readonly at: Tile; readonly by?: string }
  | { readonly type: 'survive'; readonly rounds: number };

export const POINTS_A_LEVEL = 100;

/** The limits of a pack, and so of a replay. */
export const MOST = {
  side: 512,
  kinds: 1000,
  units: 1000,
  carried: 8,
  figure: 1_000_000,
  move: 100,
  range: 100,
  level: 99,
  rounds: 1000,
} as const;

/** Whether a placement is one of the default party, which the player's own replaces. */
export function isOfParty({ side, round, isGuest }: Placement): boolean {
  return side === 'player' && round === 1 && !isGuest;
}
