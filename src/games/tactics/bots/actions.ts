import type { Cell } from 'gridwright/grid';
import { type Aim, isTarget, reaches, toolsOf } from '../rules/aim.ts';
import { tileOf } from '../rules/battle.ts';
import type { Aimed, Command } from '../rules/commands.ts';
import { fullHealthOf } from '../rules/figures.ts';
import { type Forecast, forecast } from '../rules/forecast.ts';
import { healingOf, woundsOf } from '../rules/heal.ts';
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
  view: Appraisal,
  units: readonly Unit[],
  nodes: number,
): Action | undefined {
  const gangs = new Map<Unit, Gang>();
  const isDoomed = ({ unit, from, foe }: Attack) => {
    if (!view.temperament.concentrates) return false;
    const gang = gangs.get(foe) ?? new Gang(view, foe);
    gangs.set(foe, gang);
    return gang.canFell(unit, from);
  };

  // In a great battle the budget runs out, and the units not looked at wait for a later command.
  const limit = view.nodes + nodes;
  let best: Action | undefined;
  for (const unit of units) {
    if (best && view.nodes >= limit) break;
    const attacks = attacksOf(view, unit).map((one) => weighAttack(view, one, isDoomed(one)));
    const actions = [...attacks, ...healingsOf(view, unit), ...usesOf(view, unit)];
    if (actions.length === 0) continue;
    // An action counts for as much as it is better than the safest way to do nothing.
    const idling = Math.max(
      ...sampleOf(view.stopsOf(unit)).map((stop) => view.standing(unit, stop)),
    );
    for (const action of actions) {
      const score = action.score - idling;
      if (score > (best?.score ?? 0)) best = { ...action, score };
    }
  }
  return best;
}

function* aimsOf(
  view: Appraisal,
  unit: Unit,
  type: Aimed['type'],
): Generator<Aim & { target: Unit }> {
  const { battle } = view;
  const steps = unit.hasMoved ? 0 : stepsOf(battle, unit);
  for (const weapon of toolsOf(battle, unit, type)) {
    for (const target of view.neighbours.within(unit, steps + weapon.maxRange)) {
      if (!isTarget(battle, unit, type, target)) continue;
      const stops = view.stopsOf(unit).filter((stop) => reaches(weapon, stop, target));
      for (const from of sampleOf(stops, MOST_TILES_A_TARGET)) {
        view.nodes++;
        yield { unit, weapon, from, target };
      }
    }
  }
}

function attacksOf(view: Appraisal, unit: Unit): Attack[] {
  return [...aimsOf(view, unit, 'attack')]
    .map((aim) => ({ ...aim, foe: aim.target, odds: forecast(view.battle, aim) }))
    .filter(({ odds }) => odds.dealt > 0);
}

function weighAttack(view: Appraisal, attack: Attack, isDoomed: boolean): Action {
  const { unit, weapon, from, foe, odds } = attack;
  const wounding = odds.dealt / foe.health - odds.kill;
  const share = odds.kill + wounding * (isDoomed ? WOUNDING.together : WOUNDING.alone);
  const loss = odds.death * view.worthOf(unit) + view.priceOf(unit, odds.taken);
  const after = {
    health: Math.max(1, unit.health - odds.taken),
    target: foe,
    kill: isDoomed && odds.kill < 0.8 ? 0.8 : odds.kill,
  };
  const score =
    share * view.worthOf(foe) -
    view.temperament.prudence * view.nerve * loss +
    view.standing(unit, from, after) +
    view.whim() -
    (weapon.uses > 0 ? PRICE_OF_A_USE : 0);
  return { unit, from, score, command: commandFor('attack', attack) };
}

function healingsOf(view: Appraisal, unit: Unit): Action[] {
  return [...aimsOf(view, unit, 'heal')].map((aim) => {
    const { weapon, from, target } = aim;
    const urgency = 1 + woundsOf(view.battle, target) / fullHealthOf(view.battle.book, target);
    const good = urgency * view.priceOf(target, healingOf(view.battle, unit, weapon, target));
    return {
      unit,
      from,
      score: good + view.standing(unit, from),
      command: commandFor('heal', aim),
    };
  });
}

function usesOf(view: Appraisal, unit: Unit): Action[] {
  const wounds = woundsOf(view.battle, unit);
  return [...new Set(unit.items)].flatMap((item) => {
    const gain = Math.min(wounds, view.battle.book.items.get(item).heals);
    // A scratch is not worth an item.
    if (gain === 0 || wounds < 0.7 * unit.health) return [];
    return sampleOf(view.stopsOf(unit)).map((from) => ({
      unit,
      from,
      score: view.priceOf(unit, gain) + view.standing(unit, from, { health: unit.health + gain }),
      command: { type: 'use', at: tileOf(unit), item } as const,
    }));
  });
}

function commandFor(type: Aimed['type'], { unit, target, weapon }: Aim): Aimed {
  return { type, from: tileOf(unit), target: tileOf(target), weapon: weapon.name };
}
