import { toolsOf } from '../rules/aim.ts';
import { type Battle, cellOf } from '../rules/battle.ts';
import { canSeize, isProtected } from '../rules/ending.ts';
import { figureOf, woundsOf } from '../rules/figures.ts';
import { ENEMY, PLAYER } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import type { Goal } from './bearings.ts';

/** To be where a unit's first weapon reaches one of some others. */
export function withinReachOf(battle: Battle, unit: Unit, others: readonly Unit[]): Goal {
  const { minRange = 1, maxRange = 1 } = toolsOf(battle, unit, 'attack').at(0) ?? {};
  return { marks: others, least: Math.max(1, minRange), most: maxRange };
}

/** Where the battle's objective sends a unit. To hold out, it keeps by those who must not fall. */
export function goalOf(battle: Battle, unit: Unit): Goal | undefined {
  const { level, state } = battle;
  const { objective } = level;
  if (objective.type === 'seize' && canSeize(level, unit)) {
    return { marks: [cellOf(objective.at)], least: 0, most: 0 };
  }
  if (!isArmed(battle, unit)) return escort(battle, unit);
  if (unit.side !== PLAYER) {
    const hated = (other: Unit) =>
      unit.side === ENEMY ? other.side === PLAYER : other.side !== unit.side;
    return hunt(battle, unit, state.units.filter(hated));
  }

  if (objective.type === 'survive') {
    const wards = state.units.filter((other) => isProtected(level, other));
    return wards.length > 0 && !isProtected(level, unit)
      ? { marks: wards, least: 1, most: 3 }
      : undefined;
  }
  if (objective.type === 'seize') return { marks: [cellOf(objective.at)], least: 1, most: 2 };
  const leaders = state.units.filter((other) => other.isLeader && other.side !== PLAYER);
  const enemies = state.units.filter((other) => other.side === ENEMY);
  const huntsLeaders = objective.type === 'leader' && leaders.length > 0;
  return hunt(battle, unit, huntsLeaders ? leaders : enemies);
}

/** Those that it can hurt, if there are any. */
function hunt(battle: Battle, unit: Unit, foes: readonly Unit[]): Goal {
  const power = Math.max(...toolsOf(battle, unit, 'attack').map((weapon) => weapon.power));
  const force = power + figureOf(battle.kindOf(unit), unit.level, 'strength');
  const prey = foes.filter(
    (foe) =>
      force > figureOf(battle.kindOf(foe), foe.level, 'defence') + battle.terrainAt(foe).cover,
  );
  return withinReachOf(battle, unit, prey.length > 0 ? prey : foes);
}

export function isArmed(battle: Battle, unit: Unit): boolean {
  return toolsOf(battle, unit, 'attack').length > 0;
}

/** A healer makes for the wounded. Otherwise the unarmed keep near the others, and out of their way. */
function escort(battle: Battle, unit: Unit): Goal {
  const friends = battle.state.units.filter(
    (other) => other.side === unit.side && isArmed(battle, other),
  );
  const wounded = friends.filter((friend) => woundsOf(battle, friend) > 0);
  const heals = toolsOf(battle, unit, 'heal').length > 0 && wounded.length > 0;
  return heals ? { marks: wounded, least: 1, most: 2 } : { marks: friends, least: 2, most: 3 };
}
