import type { Dice } from 'gridwright/core';
import { type Cell, rangeRing } from 'gridwright/grid';
import { type Aim, reaches, toolsOf } from './aim.ts';
import type { Battle } from './battle.ts';
import { figureOf, skillFor } from './figures.ts';
import type { Skill, Weapon } from './level.ts';
import type { Unit } from './state.ts';

/** What a weapon adds to its chance to hit, against what it is strong against. */
const EDGE_TO_HIT = 15;
const CRITICAL_FACTOR = 2;

/** One side's blows in an exchange, before any roll. */
export interface Striker {
  readonly weapon: Weapon;
  readonly damage: number;
  readonly hit: number;
  readonly critical: number;
  /** Its weapon is strong against the other. */
  readonly hasEdge: boolean;
  /** The most blows that its weapon has left in it. */
  readonly blows: number;
  readonly pierce?: { readonly skill: Skill; readonly damage: number };
}

/** An attack and its answer, with all figures worked out. It holds no unit, and changes none. */
export interface Exchange {
  readonly attacker: Striker;
  readonly defender?: Striker;
  readonly attackerHealth: number;
  readonly defenderHealth: number;
  /** The defender's skill of answering before the attack lands, and the attacker's of a second blow. */
  readonly first?: Skill;
  readonly twice?: Skill;
}

export interface Blow {
  readonly byAttacker: boolean;
  readonly result: 'miss' | 'hit' | 'critical';
  readonly damage: number;
  /** What it leaves the one struck. */
  readonly health: number;
  readonly skills: readonly Skill[];
}

/** How an exchange went. */
export interface Fight {
  readonly blows: Blow[];
  attackerHealth: number;
  defenderHealth: number;
}

/** A unit on a tile, perhaps not the one where it stands now, with a weapon in hand or none. */
export interface Posture {
  readonly unit: Unit;
  readonly at: Cell;
  readonly weapon?: Weapon;
}

export function planExchange(battle: Battle, { unit, weapon, from, target }: Aim): Exchange {
  const foe = battle.unitAt(target);
  const attacking = { unit, at: from, weapon };
  const twice = skillFor(battle.book, unit, 'strike-twice');
  if (!foe) {
    const attacker = { ...strikerOf(battle, attacking), hit: 100, critical: 0 };
    const defenderHealth = battle.wallHealthAt(target) ?? 0;
    return { attacker, attackerHealth: unit.health, defenderHealth, twice };
  }

  const arms = toolsOf(battle, foe, 'attack');
  const answer = battle.level.counters ? arms.find((arm) => reaches(arm, target, from)) : undefined;
  const defending = { unit: foe, at: target, weapon: answer ?? arms.at(0) };
  return {
    attacker: strikerOf(battle, attacking, defending),
    defender: answer && strikerOf(battle, { ...defending, weapon: answer }, attacking),
    attackerHealth: unit.health,
    defenderHealth: foe.health,
    first: answer && skillFor(battle.book, foe, 'strike-first'),
    twice,
  };
}

/** The one place where blows are rolled: for the attack itself, for its forecast and for bots. */
export function fight(exchange: Exchange, dice: Dice): Fight {
  const { attacker, defender, attackerHealth, defenderHealth, first, twice } = exchange;
  const result: Fight = { blows: [], attackerHealth, defenderHealth };
  const goesOn = () => result.attackerHealth > 0 && result.defenderHealth > 0;

  function strike(striker: Striker | undefined, ...skills: Skill[]): void {
    if (!striker || !goesOn()) return;
    const byAttacker = striker === attacker;
    const struck = byAttacker ? 'defenderHealth' : 'attackerHealth';
    const hits = dice.chance(striker.hit);
    const isCritical = hits && dice.chance(striker.critical);
    const { pierce } = striker;
    const pierces = hits && pierce !== undefined && dice.chance(pierce.skill.chance);
    if (pierces) skills.push(pierce.skill);
    const plain = pierces ? pierce.damage : striker.damage;
    const damage = hits ? plain * (isCritical ? CRITICAL_FACTOR : 1) : 0;
    result[struck] = Math.max(0, result[struck] - damage);
    const how = isCritical ? 'critical' : hits ? 'hit' : 'miss';
    result.blows.push({ byAttacker, result: how, damage, health: result[struck], skills });
  }

  const answersFirst = first !== undefined && dice.chance(first.chance);
  if (answersFirst) strike(defender, first);
  strike(attacker);
  if (!answersFirst) strike(defender);
  if (twice && attacker.blows > 1 && goesOn() && dice.chance(twice.chance)) strike(attacker, twice);
  return result;
}

/** The figures of a blow at a unit, or without one at a wall. */
export function strikerOf(
  battle: Battle,
  { unit, weapon }: Posture & { readonly weapon: Weapon },
  other?: Posture,
): Striker {
  const force = weapon.power + figureOf(battle.kindOf(unit), unit.level, 'strength');
  const blows = unit.weapons.find(({ name }) => name === weapon.name)?.uses || Infinity;
  const { critical } = weapon;
  if (!other) return { weapon, damage: force, hit: weapon.hit, critical, hasEdge: false, blows };

  const kind = battle.kindOf(other.unit);
  const { cover, evasion } = battle.terrainAt(other.at);
  const hasEdge = weapon.strongAgainst.some(
    (weak) => weak === kind.movement || weak === other.weapon?.kind,
  );
  const unarmoured = force + (hasEdge ? weapon.bonus : 0) - cover - shelterOf(battle, other);
  const damage = unarmoured - figureOf(kind, other.unit.level, 'defence');
  const hit = weapon.hit + (hasEdge ? EDGE_TO_HIT : 0) - evasion - kind.evasion;
  const skill = skillFor(battle.book, unit, 'pierce');
  return {
    weapon,
    damage: Math.max(0, damage),
    hit: Math.max(0, Math.min(100, hit)),
    critical,
    hasEdge,
    blows,
    pierce: skill && { skill, damage: Math.max(0, unarmoured) },
  };
}

/** The most that one neighbour's skill takes off each blow. */
function shelterOf(battle: Battle, { unit, at }: Posture): number {
  if (battle.level.skills.length === 0) return 0;
  let most = 0;
  for (const cell of rangeRing(battle, at, 1, 1)) {
    const friend = battle.unitAt(cell);
    if (!friend || friend === unit || friend.side !== unit.side) continue;
    most = Math.max(most, skillFor(battle.book, friend, 'shelter')?.amount ?? 0);
  }
  return most;
}
