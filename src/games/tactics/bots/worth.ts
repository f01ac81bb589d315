import type { Battle } from '../rules/battle.ts';
import { isProtected } from '../rules/ending.ts';
import { figureOf } from '../rules/figures.ts';
import type { Unit } from '../rules/state.ts';

const USUAL = 100;
/** For a unit whose fall ends the battle. */
const DECISIVE = 5;

/** What it would cost a side to lose a unit: more for one that strikes hard or heals. */
export function worthOf(battle: Battle, unit: Unit): number {
  const tools = battle.weaponsOf(unit);
  const strength = figureOf(battle.kindOf(unit), unit.level, 'strength');
  const force = Math.max(0, ...tools.map(({ power }) => power + strength));
  // From a half for the unarmed to one and a half for a unit that could fell its own like at a blow.
  const menace = force / (force + figureOf(battle.kindOf(unit), unit.level, 'health') / 2);
  return USUAL * (0.5 + 1.2 * menace) * (isDecisive(battle, unit) ? DECISIVE : 1);
}

export function isDecisive({ level }: Battle, unit: Unit): boolean {
  return isProtected(level, unit) || (unit.isLeader && level.objective.type === 'leader');
}
