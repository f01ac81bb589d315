import { cos, sin } from 'gridwright/math';
import { canAffect, GAITS, hasPowers, isBanner } from './kinds.ts';
import { type Level, TICKS_PER_SECOND } from './level.ts';

/** Indices into `GAITS`. */
export const [, SHORTCUT, FLYING] = GAITS.keys();

/** A level's figures in the form that a tick wants them. */
export interface Figures {
  readonly towerIndex: ReadonlyMap<string, number>;
  readonly unitIndex: ReadonlyMap<string, number>;
  readonly spellIndex: ReadonlyMap<string, number>;
  /** For each kind of unit: the index of its gait. */
  readonly gaits: Uint8Array;
  /** For each kind of unit, the ticks between two uses of its powers; 0 if it has none. */
  readonly periods: Int32Array;
  /** For each kind of tower, the angle that it turns in a tick. */
  readonly turns: readonly { readonly cos: number; readonly sin: number }[];
  /** For each kind of tower, 1 for each kind of unit that it can affect. */
  readonly affects: readonly Uint8Array[];
  /** For each kind of tower: it sees all in a circle, and one field says who is foremost. */
  readonly seesPlainly: readonly boolean[];
  readonly largestSize: number;
  /** A tick skips the mechanisms that its level has no use for. */
  readonly has: Readonly<Record<'powers' | 'soldiers' | 'banners', boolean>>;
}

export function figuresOf({ towers, units, spells }: Level): Figures {
  const affects = towers.map((tower) =>
    Uint8Array.from(units, (unit) => Number(canAffect(tower, unit))),
  );
  const allWalk = units.every(({ gait }) => gait === 'road');
  const blows = [...towers, ...spells];
  return {
    towerIndex: byName(towers),
    unitIndex: byName(units),
    spellIndex: byName(spells),
    gaits: Uint8Array.from(units, ({ gait }) => GAITS.indexOf(gait)),
    periods: Int32Array.from(units, (unit) => (hasPowers(unit) ? unit.every : 0)),
    turns: towers.map(({ turn }) => {
      const angle = Math.min(turn / TICKS_PER_SECOND, Math.PI);
      return { cos: cos(angle), sin: sin(angle) };
    }),
    affects,
    seesPlainly: towers.map(
      ({ shape, blind }, kind) =>
        allWalk && shape === 'circle' && blind === 0 && !affects[kind].includes(0),
    ),
    largestSize: Math.max(...units.map(({ size }) => size)),
    has: {
      powers: units.some(hasPowers),
      soldiers: blows.some(({ soldiers }) => soldiers > 0),
      banners: towers.some(isBanner),
    },
  };
}

function byName(kinds: readonly { name: string }[]): Map<string, number> {
  return new Map(kinds.map(({ name }, index) => [name, index]));
}

/** The index of a kind that the level's reader has made sure of. */
export function indexOf(kinds: ReadonlyMap<string, number>, name: string): number {
  const index = kinds.get(name);
  if (index === undefined) throw new RangeError(`This level has nothing named "${name}".`);
  return index;
}
