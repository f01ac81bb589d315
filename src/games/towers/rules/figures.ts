import { cos, sin } from 'gridwright/math';
import { type Level, type Mode, TICKS_PER_SECOND } from './level.ts';

/** A level's figures in the form that a tick wants them. */
export interface Figures {
  readonly towerIndex: ReadonlyMap<string, number>;
  readonly unitIndex: ReadonlyMap<string, number>;
  /** For each kind of unit, tiles a tick. */
  readonly strides: Float64Array;
  /** For each kind of tower, the angle that it turns in a tick. */
  readonly turns: readonly { readonly cos: number; readonly sin: number }[];
  /** For each wave, what its health is multiplied by. */
  readonly toughness: readonly number[];
  readonly largestSize: number;
}

export function figuresOf(level: Level, mode: Mode): Figures {
  const toughness = [mode === 'road' ? level.road : 1];
  for (let wave = 1; wave < level.waves.length; wave++) {
    toughness.push(toughness[wave - 1] * (1 + level.tougher));
  }
  return {
    towerIndex: new Map(level.towers.map(({ name }, index) => [name, index])),
    unitIndex: new Map(level.units.map(({ name }, index) => [name, index])),
    strides: Float64Array.from(level.units, ({ speed }) => speed / TICKS_PER_SECOND),
    turns: level.towers.map(({ turn }) => {
      const angle = Math.min(turn / TICKS_PER_SECOND, Math.PI);
      return { cos: cos(angle), sin: sin(angle) };
    }),
    toughness,
    largestSize: Math.max(...level.units.map(({ size }) => size)),
  };
}

/** The index of a kind that the level's reader has made sure of. */
export function indexOf(kinds: ReadonlyMap<string, number>, name: string): number {
  const index = kinds.get(name);
  if (index === undefined) throw new RangeError(`This level has nothing named "${name}".`);
  return index;
}
