import { fullHealth, speedOf } from '../rules/appear.ts';
import type { Battle } from '../rules/battle.ts';
import { indexOf } from '../rules/figures.ts';
import type { UnitKind } from '../rules/kinds.ts';
import { TICK_PARTS, TICKS_PER_SECOND } from '../rules/level.ts';
import { waveCount } from '../rules/schedule.ts';

/** A file of enemies of one kind, which is on the field or soon will be. */
export interface Threat {
  readonly unit: UnitKind;
  readonly count: number;
  /** The seconds between two of them. */
  readonly interval: number;
  readonly health: number;
  readonly speed: number;
  /** How much it matters now. */
  readonly weight: number;
}

/** The weights of the wave under way and of those after it. */
const WEIGHTS = [0.6, 1, 0.5, 0.2, 0.1];
/** How often a summoner is taken to call before it falls. */
const CALLS = 6;

export function threatsOf(battle: Battle): Threat[] {
  const { level, state, schedule, figures } = battle;
  const last = waveCount(level, state) - 1;
  const threats: Threat[] = [];

  function add(name: string, count: number, interval: number, wave: number, weight: number): void {
    const kind = indexOf(figures.unitIndex, name);
    const unit = level.units[kind];
    // Later waves meet a stronger defence, so they count as no tougher than the next.
    const health = fullHealth(battle, kind, Math.min(wave, state.wave));
    const speed = speedOf(battle, kind, wave);
    const stake = Math.sqrt(Math.min(level.lives, count * unit.harm));
    threats.push({ unit, count, interval, health, speed, weight: weight * stake });
  }

  function addWave(wave: number, weight: number, isCounted: (unit: UnitKind) => boolean): void {
    for (const group of schedule.at(wave).groups) {
      const unit = level.units[indexOf(figures.unitIndex, group.unit)];
      if (!isCounted(unit)) continue;
      const { splits, summons, every } = unit;
      const interval = group.interval / TICK_PARTS / TICKS_PER_SECOND;
      add(group.unit, group.count, interval, wave, weight);
      if (splits) {
        add(splits.unit, group.count * splits.count, interval / splits.count, wave, weight);
      }
      if (summons) {
        const apart = every / TICKS_PER_SECOND / summons.count;
        add(summons.unit, CALLS * summons.count, apart, wave, weight);
      }
    }
  }

  // A boss is slow, and is still about when later waves come.
  for (let wave = oldestBossWave(battle); wave < state.wave - 1; wave++) {
    addWave(wave, 1, ({ boss }) => boss);
  }
  WEIGHTS.forEach((weight, ahead) => {
    const wave = state.wave - 1 + ahead;
    if (wave >= 0 && wave <= last) addWave(wave, weight, () => true);
  });
  return threats;
}

/** The wave of the oldest boss on the field, or else the next wave. */
export function oldestBossWave({ level, state }: Battle): number {
  const { kind, wave, count } = state.enemies;
  for (let enemy = 0; enemy < count; enemy++) if (level.units[kind[enemy]].boss) return wave[enemy];
  return state.wave;
}
