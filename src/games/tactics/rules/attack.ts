import type { Dice } from 'gridwright/core';
import type { Aim } from './aim.ts';
import type { Battle } from './battle.ts';
import { type Event, who } from './events.ts';
import { type Blow, type Exchange, fight, planExchange } from './exchange.ts';
import { learnFromFight } from './experience.ts';
import { skillFor } from './figures.ts';
import { takeInHand, wear } from './gear.ts';
import type { Effect, Skill } from './level.ts';
import type { Unit } from './state.ts';
import { groundCostFor, walk } from './walk.ts';

export function attack(battle: Battle, aim: Aim, dice: Dice, events?: Event[]): void {
  const { unit, weapon, from, target } = aim;
  const foe = battle.unitAt(target);
  walk(battle, unit, from, events);
  const exchange = planExchange(battle, aim);
  takeInHand(unit, weapon);
  const { blows } = fight(exchange, dice);
  for (const blow of blows) land(battle, aim, exchange, blow, events);
  unit.hasActed = true;

  if (!foe) {
    if (battle.wallHealthAt(target) === undefined) events?.push({ type: 'crumbled', at: target });
    return;
  }
  const hurts = (byAttacker: boolean) =>
    blows.some((blow) => blow.byAttacker === byAttacker && blow.damage > 0);
  for (const [one, other] of [
    [unit, foe],
    [foe, unit],
  ]) {
    if (one.stance === 'guard') one.stance = 'charge';
    if (other.health > 0) continue;
    battle.bury(other);
    events?.push({ type: 'fell', unit: who(other), by: who(one) });
  }

  const hasHit = blows.some(({ byAttacker, result }) => byAttacker && result !== 'miss');
  if (hasHit && unit.health > 0 && foe.health > 0) push(battle, unit, foe, dice, events);
  if (foe.health === 0) actAgain(battle, unit, dice, events);
  if (hurts(true)) learnFromFight(battle, unit, foe, events);
  if (hurts(false)) learnFromFight(battle, foe, unit, events);
}

function land(battle: Battle, aim: Aim, exchange: Exchange, blow: Blow, events?: Event[]): void {
  const { byAttacker, result, damage, health, skills } = blow;
  const at = byAttacker ? aim.target : aim.from;
  const unit = byAttacker ? aim.unit : battle.unitAt(aim.target);
  const weapon = (byAttacker ? exchange.attacker : exchange.defender)?.weapon;
  if (!unit || !weapon) return;

  const struck = battle.unitAt(at);
  if (struck) struck.health = health;
  else battle.setWallHealth(at, health);
  if (damage > 0) battle.state.lastBlood = battle.state.round;
  for (const { name } of skills) events?.push({ type: 'skill-used', unit: who(unit), skill: name });
  events?.push({
    type: 'struck',
    unit: who(unit),
    weapon: weapon.name,
    at,
    target: struck && who(struck),
    result,
    damage,
    health,
  });
  wear(unit, weapon, events);
}

/** Drives a foe straight back, as far as the skill goes and the ground allows. */
function push(battle: Battle, unit: Unit, foe: Unit, dice: Dice, events?: Event[]): void {
  const [dx, dy] = [Math.sign(foe.x - unit.x), Math.sign(foe.y - unit.y)];
  const groundCost = groundCostFor(battle, foe);
  const behind = (steps: number) => ({ x: foe.x + steps * dx, y: foe.y + steps * dy });
  const isFree = (steps: number) => {
    const cell = behind(steps);
    return battle.contains(cell) && !battle.unitAt(cell) && groundCost(cell.x, cell.y) < Infinity;
  };
  if ((dx !== 0 && dy !== 0) || foe.stance === 'hold' || !isFree(1)) return;
  const skill = rollSkill(battle, unit, 'push', dice, events);
  if (!skill) return;

  let steps = 1;
  while (steps < skill.amount && isFree(steps + 1)) steps++;
  const to = behind(steps);
  battle.relocate(foe, to);
  events?.push({ type: 'pushed', unit: who(foe), to });
}

function actAgain(battle: Battle, unit: Unit, dice: Dice, events?: Event[]): void {
  if (unit.hasRepeated || !rollSkill(battle, unit, 'act-again', dice, events)) return;
  Object.assign(unit, { hasMoved: false, hasActed: false, hasRepeated: true });
}

function rollSkill(
  battle: Battle,
  unit: Unit,
  effect: Effect,
  dice: Dice,
  events?: Event[],
): Skill | undefined {
  const skill = skillFor(battle.book, unit, effect);
  if (!skill || !dice.chance(skill.chance)) return undefined;
  events?.push({ type: 'skill-used', unit: who(unit), skill: skill.name });
  return skill;
}
