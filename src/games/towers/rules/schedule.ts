import { clamp } from 'gridwright/math';
import { lineage } from './broods.ts';
import type { UnitKind } from './kinds.ts';
import { type Group, type Level, MOST } from './level.ts';
import type { State } from './state.ts';

/** One wave, as it comes in a battle. */
export interface Wave {
  readonly groups: readonly Group[];
  /** An enemy's health is its unit's plus `sturdier`, times `toughness`. */
  readonly sturdier: number;
  readonly toughness: number;
  /** What speed and harm are multiplied by. */
  readonly haste: number;
  readonly fury: number;
}

/** Endless growth stops at these, long after any defence has fallen, so that it stays a number. */
export const FACTOR = { least: 1e-30, most: 1e30 };

export function waveCount(level: Level, { endless }: State): number {
  return endless ? MOST.waves : level.waves.length;
}

/** The waves of a battle: the written ones, and in an endless battle those that grow from them. */
export class Schedule {
  readonly #level: Level;
  readonly #units: ReadonlyMap<string, UnitKind>;
  readonly #waves: Wave[];
  readonly #isEndless: boolean;

  constructor(level: Level, { mode, difficulty, endless }: State) {
    const toughness =
      (mode === 'road' ? level.road : 1) * (difficulty === 'normal' ? 1 : level[difficulty]);
    this.#level = level;
    this.#units = new Map(level.units.map((unit) => [unit.name, unit]));
    this.#isEndless = endless;
    this.#waves = [{ groups: level.waves[0], sturdier: 0, toughness, haste: 1, fury: 1 }];
  }

  /** Counted from 0. */
  at(index: number): Wave {
    while (this.#waves.length <= index) this.#waves.push(this.#next());
    return this.#waves[index];
  }

  #next(): Wave {
    const { waves, tougher, growth } = this.#level;
    const index = this.#waves.length;
    const last = this.#waves[index - 1];
    const further = Math.max(0, index + 1 - waves.length);
    const wave = {
      ...last,
      groups: further > 0 ? this.#grownGroups(further) : waves[index],
      sturdier: further * growth.sturdier,
      toughness: last.toughness * (1 + tougher),
    };
    const { surge } = growth;
    if (!this.#isEndless) return wave;

    const grown = (factor: number, by: number) =>
      clamp(factor * (index < surge.after ? 1 : 1 + by), FACTOR.least, FACTOR.most);
    return {
      ...wave,
      toughness: grown(wave.toughness, surge.health),
      haste: grown(last.haste, surge.speed),
      fury: grown(last.fury, surge.harm),
    };
  }

  /** The groups of the wave that is `further` past the last written one. */
  #grownGroups(further: number): Group[] {
    const { waves, growth } = this.#level;
    const repeated = waves.slice(-growth.repeat);
    const groups = repeated[(further - 1) % repeated.length];
    const more = Math.min(further * growth.more, this.#roomIn(groups));
    const fall = Math.floor(further / growth.every) * growth.sooner;
    return groups.map(({ unit, count, interval }) => ({
      unit,
      count: this.#units.get(unit)?.boss ? count : count + more,
      interval: Math.max(Math.min(interval, growth.soonest), interval - fall),
    }));
  }

  /** How many each group can gain before the wave, with all that it splits into, is too large. */
  #roomIn(groups: readonly Group[]): number {
    let written = 0;
    let gained = 0;
    for (const { unit, count } of groups) {
      const size = lineage(unit, this.#units);
      written += count * size;
      gained += size;
    }
    return Math.floor((MOST.enemiesInWave - written) / gained);
  }
}
