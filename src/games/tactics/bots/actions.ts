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

/** The best thing for any of some units to do, if anything is better than keeping out of harm's way. */
export function bestAction(view: Appraisal, units: readonly Unit[], nodes: number) {
  const attacks: Attack[] = [];
  const actions: Action[] = [];
  const weighed: Action[] = [];
  for (let next = 0; next < units.length && weighed.length === 0; ) {
    // In a great battle the budget runs out, and the units not looked at wait for a later command.
    const limit = view.nodes + nodes;
    attacks.length = actions.length = 0;
    while (next < units.length && view.nodes < limit) {
      const unit = units[next++];
      attacks.push(...attacksOf(view, unit));
      actions.push(...healingsOf(view, unit), ...usesOf(view, unit));
    }
    const doomed = view.temperament.concentrates ? doomedBy(attacks) : new Set<Unit>();
    for (const attack of attacks) actions.push(weighAttack(view, attack, doomed.has(attack.foe)));
    weighed.push(...overIdling(view, actions));
  }
  return weighed.reduce<Action | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);
}

/** Scores each action by how much better it is than the safest way to do nothing. */
function overIdling(view: Appraisal, actions: readonly Action[]): Action[] {
  const idling = new Map<Unit, number>();
  for (const { unit } of actions) {
    if (idling.has(unit)) continue;
    idling.set(unit, Math.max(...view.stopsOf(unit).map((stop) => view.standing(unit, stop))));
  }
  return actions
    .map((action) => ({ ...action, score: action.score - (idling.get(action.unit) ?? 0) }))
    .filter(({ score }) => score > 0);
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
      for (const from of view.stopsOf(unit)) {
        if (!reaches(weapon, from, target)) continue;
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

/** The foes that the side could fell in this turn, if all who can reach them struck. */
function doomedBy(attacks: readonly Attack[]): Set<Unit> {
  const hardest = new Map<Unit, Map<Unit, number>>();
  for (const { unit, foe, odds } of attacks) {
    const blows = hardest.get(foe) ?? new Map<Unit, number>();
    hardest.set(foe, blows.set(unit, Math.max(odds.dealt, blows.get(unit) ?? 0)));
  }
  const total = (blows: Map<Unit, number>) => [...blows.values()].reduce((a, b) => a + b);
  return new Set(
    [...hardest].filter(([foe, blows]) => total(blows) >= 0.9 * foe.health).map(([foe]) => foe),
  );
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
    return view.stopsOf(unit).map((from) => ({
      unit,
      from,
      score: view.priceOf(unit, gain) + view.standing(unit, from, { health: unit.health + gain }),
      command: { type: 'use', at: tileOf(unit), item } as const,
    }));
  });
}

export function commandFor(type: Aimed['type'], { unit, target, weapon }: Aim): Aimed {
  return { type, from: tileOf(unit), target: tileOf(target), weapon: weapon.name };
}
