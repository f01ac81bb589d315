import type { Battle } from './battle.ts';
import { type Event, who } from './events.ts';
import { fullHealthOf, woundsOf } from './figures.ts';
import { MOST, PLAYER, POINTS_A_LEVEL } from './level.ts';
import type { Unit } from './state.ts';

/** A kill is worth this much more for each level that the fallen was ahead, or less if behind. */
const POINTS_A_LEVEL_AHEAD = 5;

/** For a unit that has hurt a foe. */
export function learnFromFight(battle: Battle, unit: Unit, foe: Unit, events?: Event[]): void {
  const forKill = battle.kindOf(foe).worth + POINTS_A_LEVEL_AHEAD * (foe.level - unit.level);
  learn(battle, unit, foe.health === 0 ? forKill : 0, events);
}

/** Earns the battle's usual points, or `atLeast` if that is more. */
export function learn(battle: Battle, unit: Unit, atLeast: number, events?: Event[]): void {
  const { experience } = battle.level;
  if (experience === 0 || unit.side !== PLAYER || unit.health === 0) return;
  if (unit.level === MOST.level) return;
  const points = Math.max(experience, atLeast);
  events?.push({ type: 'learnt', unit: who(unit), points });

  const total = unit.experience + points;
  const from = unit.level;
  const wounds = woundsOf(battle, unit);
  unit.level = Math.min(MOST.level, from + Math.floor(total / POINTS_A_LEVEL));
  unit.experience = total % POINTS_A_LEVEL;
  unit.health = fullHealthOf(battle.book, unit) - wounds;
  if (unit.level > from) events?.push({ type: 'levelled', unit: who(unit), from, to: unit.level });
}
