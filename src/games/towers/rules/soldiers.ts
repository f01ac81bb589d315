import { cos, length, sin } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { NOBODY } from './crowd.ts';
import { findEnemy } from './enemies.ts';
import type { Event } from './events.ts';
import { FLYING } from './figures.ts';
import { hit } from './hit.ts';
import { TICKS_PER_SECOND } from './level.ts';
import { isInRange } from './range.ts';
import { type Company, companiesOf, recruit } from './squads.ts';
import type { Soldier, Squad } from './state.ts';
import { wayLeft } from './walk.ts';

/** A squad takes on what comes this near its post, which spans a road of two tiles. */
export const GUARDED = 1.4;
/** It lets go of a foe that has got this far from the post. */
const LET_GO = 1.9;
/** From a soldier to the edge of the foe that it fights. */
const ARM = 0.3;
const STRIDE = 2.6 / TICKS_PER_SECOND;
/** The fraction of its health that a soldier with no foe gets back in a tick. */
const REST = 0.1 / TICKS_PER_SECOND;
/** Soldiers at ease stand in a ring of this radius. */
const RING = 0.34;

/** Gives every soldier its tick: one enemy each if there are enough, and else several to one. */
export function workSoldiers(battle: Battle, events?: Event[]): void {
  const { enemies } = battle.state;
  enemies.held.fill(0, 0, enemies.count);
  const companies = companiesOf(battle);
  /** The soldier that each enemy hits back at. */
  const duels = new Map<number, Soldier>();

  for (const { squad } of companies) {
    for (const soldier of squad.soldiers) keepFoe(battle, squad, soldier, duels);
  }
  for (const company of companies) {
    company.squad.soldiers.forEach((soldier, place) => {
      if (soldier.wait > 0) soldier.wait--;
      if (soldier.health > 0) act(battle, company, place, duels, events);
      else if (company.tower && soldier.wait === 0) {
        Object.assign(soldier, recruit(company.troop, company.tower));
      }
    });
  }
}

function keepFoe(
  battle: Battle,
  squad: Squad,
  soldier: Soldier,
  duels: Map<number, Soldier>,
): void {
  const { enemies } = battle.state;
  const foe = findEnemy(enemies, soldier.foe);
  const isKept =
    foe !== NOBODY &&
    !duels.has(foe) &&
    isInRange('circle', squad, LET_GO, enemies.x[foe], enemies.y[foe]);
  if (isKept) duels.set(foe, soldier);
  else soldier.foe = NOBODY;
}

function act(
  battle: Battle,
  company: Company,
  place: number,
  duels: Map<number, Soldier>,
  events?: Event[],
): void {
  const { enemies } = battle.state;
  const { squad, troop } = company;
  const soldier = squad.soldiers[place];
  let foe = findEnemy(enemies, soldier.foe);
  if (foe === NOBODY) foe = pickFoe(battle, squad, duels);

  if (foe === NOBODY) {
    soldier.foe = NOBODY;
    soldier.health = Math.min(troop.health, soldier.health + REST * troop.health);
    const angle = (2 * Math.PI * place) / squad.soldiers.length;
    stepTowards(soldier, squad.x + 0.5 + RING * sin(angle), squad.y + 0.5 + RING * cos(angle), 0);
    return;
  }
  soldier.foe = enemies.id[foe];
  if (!duels.has(foe)) duels.set(foe, soldier);
  const reach = ARM + battle.level.units[enemies.kind[foe]].size;
  if (stepTowards(soldier, enemies.x[foe], enemies.y[foe], reach)) {
    fight(battle, company, soldier, foe, duels.get(foe) === soldier, events);
  }
}

function fight(
  battle: Battle,
  { troop, tower }: Company,
  soldier: Soldier,
  foe: number,
  isHitBack: boolean,
  events?: Event[],
): void {
  const { enemies } = battle.state;
  const unit = battle.level.units[enemies.kind[foe]];
  if (!unit.boss) enemies.held[foe] = 1;
  if (soldier.wait === 0) {
    soldier.wait = troop.reload;
    events?.push({ type: 'clashed', x: enemies.x[foe], y: enemies.y[foe] });
    hit(battle, foe, troop, tower ? battle.aidOf(tower).power : 1, tower, events);
  }
  if (!isHitBack) return;

  const damage = Math.max(1, unit.attack - troop.armour) / TICKS_PER_SECOND;
  soldier.health = Math.max(0, soldier.health - damage);
  if (soldier.health > 0) return;
  soldier.foe = NOBODY;
  soldier.wait = tower ? battle.level.towers[tower.kind].respawn : 0;
  events?.push({ type: 'soldier-fell', x: soldier.x, y: soldier.y });
}

/** The foremost enemy by the post that nobody fights, or else the foremost. */
function pickFoe(battle: Battle, squad: Squad, duels: ReadonlyMap<number, Soldier>): number {
  const { crowd, level, figures } = battle;
  const { kind } = battle.state.enemies;
  const near = crowd.gather(squad.x + 0.5, squad.y + 0.5, GUARDED);
  if (near === 0) return NOBODY;
  const foes = [...crowd.gathered.subarray(0, near)].filter(
    (enemy) =>
      figures.gaits[kind[enemy]] !== FLYING &&
      !level.units[kind[enemy]].immune.includes('soldiers'),
  );
  const isBefore = (a: number, b: number) =>
    (Number(duels.has(a)) - Number(duels.has(b)) ||
      wayLeft(battle, a) - wayLeft(battle, b) ||
      a - b) < 0;
  return foes.reduce((best, foe) => (isBefore(foe, best) ? foe : best), foes.at(0) ?? NOBODY);
}

/** Takes a step, and returns whether the soldier is then within `reach` of the point. */
function stepTowards(soldier: Soldier, x: number, y: number, reach: number): boolean {
  const dx = x - soldier.x;
  const dy = y - soldier.y;
  const distance = length(dx, dy);
  if (distance <= reach) return true;
  const step = Math.min(STRIDE, distance - reach);
  soldier.x += (dx / distance) * step;
  soldier.y += (dy / distance) * step;
  return step < STRIDE;
}
