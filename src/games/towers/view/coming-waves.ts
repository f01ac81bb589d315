import type { Battle } from '../rules/battle.ts';
import { indexOf } from '../rules/figures.ts';
import { waveCount } from '../rules/schedule.ts';

export interface ComingWave {
  /** From 1. */
  readonly number: number;
  /** How many there are of each of the level's units, in the order that they come. */
  readonly units: readonly { readonly unit: number; readonly count: number }[];
}

/** The next waves that have not started, or as many as are left. */
export function comingWaves(
  { level, state, schedule, figures }: Battle,
  most: number,
): ComingWave[] {
  const length = Math.min(most, waveCount(level, state) - state.wave);
  return Array.from({ length }, (_, ahead) => {
    const counts = new Map<number, number>();
    for (const { unit: name, count } of schedule.at(state.wave + ahead).groups) {
      const unit = indexOf(figures.unitIndex, name);
      counts.set(unit, (counts.get(unit) ?? 0) + count);
    }
    return {
      number: state.wave + ahead + 1,
      units: [...counts].map(([unit, count]) => ({ unit, count })),
    };
  });
}
