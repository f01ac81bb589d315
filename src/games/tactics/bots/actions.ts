import type { Cell } from 'gridwright/grid';
import { type Aim, isTarget, reaches, toolsOf } from '../rules/aim.ts';
import { tileOf } from '../rules/battle.ts';
import type { Aimed, Command } from '../rules/commands.ts';
import { fullHealthOf, woundsOf } from '../rules/figures.ts';
import { type Forecast, forecast } from '../rules/forecast.ts';
import { healingOf } from '../rules/heal.ts';
import type { Unit } from '../rules/state.ts';
import { stepsOf } from '../rules/walk.ts';
import type { Appraisal } from './appraisal.ts';
import { Gang } from './gang.ts';
import { sampleOf } from './sample.ts';

/** Something for a unit to do from a tile. */
export interface Action {
  readonly unit: Unit;
  readonly from: Cell;
  readonly score: number;
  /** As it is given from where the unit stands now. */
  readonly command: Command;
}

interface Attack extends Aim {
  readonly foe: Unit;
  readonly odds: Forecast;
}

/** What wounding a foe to the brink earns, in shares of its worth: alone, and if friends can finish it. */
const WOUNDING = { alone: 0.45, together: 1.1 };
/** Enough to keep a weapon that wears out for when it makes a difference. */
const PRICE_OF_A_USE = 0.5;
const MOST_TILES_A_TARGET = 24;

/** The best thing for any of some units to do, if anything is better than keeping out of harm's way. */
export function bestAction(
  appraisal: Appraisal,
  units: readonly Unit[],
  nodes: number,
): Action | undefined {
  const gangs = new Map<Unit, Gang>();
  const isDoomed = ({ unit, from, foe }: Attack) => {
    if (!appraisal.temperament.concentrates) return false;
    const gang = gangs.get(foe) ?? new Gang(appraisal, foe);
    gangs.set(foe, gang);
    return gang.canFell(unit, from);
  };

  // In a great battle the budget runs out, and the units not looked at wait for a later command.
  const limit = appraisal.nodes + nodes;
  let best: Action | undefined;
  for (const unit of units) {
    if (best && appraisal.nodes >= limit) break;
    const attacks = attacksOf(appraisal, unit).map((one) =>
      weighAttack(appraisal, one, isDoomed(one)),
    );
    const actions = [...attacks, ...healingsOf(appraisal, unit), ...usesOf(appraisal, unit)];
    if (actions.length === 0) continue;
    // An action counts for as much as it is better than the safest way to do nothing.
    const idling = Math.max(
      ...sampleOf(appraisal.stopsOf(unit)).map((stop) => appraisal.standing(unit, stop)),
    );
    for (const action of actions) {
      const score = action.score - idling;
      if (score > (best?.score ?? 0)) best = { ...action, score };
    }
  }
  return best;
}

function* aimsOf(
  appraisal: Appraisal,
  unit: Unit,
  type: Aimed['type'],
): Generator<Aim & { target: Unit }> {
  const { battle } = appraisal;
  const steps = unit.hasMoved ? 0 : stepsOf(battle, unit);
  for (const weapon of toolsOf(battle, unit, type)) {
    for (const target of appraisal.neighbours.within(unit, steps + weapon.maxRange)) {
      if (!isTarget(battle, unit, type, target)) continue;
      const stops = appraisal.stopsOf(unit).filter((stop) => reaches(weapon, stop, target));
      for (const from of sampleOf(stops, MOST_TILES_A_TARGET)) {
        appraisal.nodes++;
        yield { unit, weapon, from, target };
      }
    }
  }
}

function attacksOf(appraisal: Appraisal, unit: Unit): Attack[] {
  return [...aimsOf(appraisal, unit, 'attack')]
    .map((aim) => ({ ...aim, foe: aim.target, odds: forecast(appraisal.battle, aim) }))
    .filter(({ odds }) => odds.dealt > 0);
}

function weighAttack(appraisal: Appraisal, attack: Attack, isDoomed: boolean): Action {
  const { unit, weapon, from, foe, odds } = attack;
  const wounding = odds.dealt / foe.health - odds.kill;
  const share = odds.kill + wounding * (isDoomed ? WOUNDING.together : WOUNDING.alone);
  const loss = odds.death * appraisal.worthOf(unit) + appraisal.priceOf(unit, odds.taken);
  const after = {
    health: Math.max(1, unit.health - odds.taken),
    target: foe,
    kill: isDoomed && odds.kill < 0.8 ? 0.8 : odds.kill,
  };
  const score =
    share * appraisal.worthOf(foe) -
    appraisal.temperament.prudence * appraisal.nerve * loss +
    appraisal.standing(unit, from, after) +
    appraisal.whim() -
    (weapon.uses > 0 ? PRICE_OF_A_USE : 0);
  return { unit, from, score, command: commandFor('attack', attack) };
}

function healingsOf(appraisal: Appraisal, unit: Unit): Action[] {
  return [...aimsOf(appraisal, unit, 'heal')].map((aim) => {
    const { weapon, from, target } = aim;
    const urgency =
      1 + woundsOf(appraisal.battle, target) / fullHealthOf(appraisal.battle.book, target);
    const good =
      urgency * appraisal.priceOf(target, healingOf(appraisal.battle, unit, weapon, target));
    return {
      unit,
      from,
      score: good + appraisal.standing(unit, from),
      command: commandFor('heal', aim),
    };
  });
}

function usesOf(appraisal: Appraisal, unit: Unit): Action[] {
  const wounds = woundsOf(appraisal.battle, unit);
  return [...new Set(unit.items)].flatMap((item) => {
    const gain = Math.min(wounds, appraisal.battle.book.items.get(item).heals);
    // A scratch is not worth an item.
    if (gain === 0 || wounds < 0.7 * unit.health) return [];
    return sampleOf(appraisal.stopsOf(unit)).map((from) => ({
      unit,
      from,
      score:
        appraisal.priceOf(unit, gain) +
        appraisal.standing(unit, from, { health: unit.health + gain }),
      command: { type: 'use', at: tileOf(unit), item } as const,
    }));
  });
}

function commandFor(type: Aimed['type'], { unit, target, weapon }: Aim): Aimed {
  return { type, from: tileOf(unit), target: tileOf(target), weapon: weapon.name };
}
