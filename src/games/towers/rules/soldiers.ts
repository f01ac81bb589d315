import type { Cell } from 'gridwright/grid';
import { cos, length, type Point, sin } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { NOBODY } from './crowd.ts';
import { findEnemy } from './enemies.ts';
import type { Event } from './events.ts';
import { FLYING } from './figures.ts';
import { hit } from './hit.ts';
import type { Troop } from './kinds.ts';
import { MOST, TICKS_PER_SECOND } from './level.ts';
import { isInRange } from './range.ts';
import { eachSquad, recruit } from './squads.ts';
import type { Soldier, Squad, Tower } from './state.ts';
import { plot, wayLeft } from './walk.ts';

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

/** For each size of squad, where each soldier stands at ease, from the centre of the post. */
const PLACES = Array.from({ length: MOST.few + 1 }, (_, size) =>
  Array.from({ length: size }, (_, place) => {
    const angle = (2 * Math.PI * place) / size;
    return { x: RING * sin(angle), y: RING * cos(angle) };
  }),
);

/** Gives every soldier its tick: one enemy each if there are enough, and else several to one. */
export function workSoldiers(battle: Battle, events?: Event[]): void {
  const { enemies } = battle.state;
  const { held, count } = enemies;
  if (!battle.duels.isEmpty) held.fill(0, 0, count);
  battle.duels.clear(count);
  eachSquad(battle, keepFoes);
  eachSquad(battle, workSquad, events);
}

function keepFoes({ state: { enemies }, duels }: Battle, squad: Squad): void {
  for (const soldier of squad.soldiers) {
    if (soldier.foe === NOBODY) continue;
    const foe = findEnemy(enemies, soldier.foe);
    const isKept =
      foe !== NOBODY &&
      !duels.has(foe) &&
      isInRange('circle', squad, LET_GO, enemies.x[foe], enemies.y[foe]);
    if (isKept) duels.begin(foe, soldier);
    else soldier.foe = NOBODY;
  }
}

function workSquad(
  battle: Battle,
  squad: Squad,
  troop: Troop,
  tower: Tower | undefined,
  events?: Event[],
): void {
  const { level, duels } = battle;
  const { enemies } = battle.state;
  const { soldiers } = squad;
  // Nobody comes while the squad acts, so one look that finds no foe holds for all its soldiers.
  let mayFindFoe = true;
  for (let place = 0; place < soldiers.length; place++) {
    const soldier = soldiers[place];
    if (soldier.wait > 0) soldier.wait--;
    if (soldier.health <= 0) {
      if (tower && soldier.wait === 0) Object.assign(soldier, recruit(troop, tower));
      continue;
    }
    let foe = soldier.foe === NOBODY ? NOBODY : findEnemy(enemies, soldier.foe);
    if (foe === NOBODY && mayFindFoe) foe = pickFoe(battle, squad);
    if (foe === NOBODY) {
      mayFindFoe = false;
      rest(soldier, troop, squad, PLACES[soldiers.length][place]);
      continue;
    }
    soldier.foe = enemies.id[foe];
    if (!duels.has(foe)) duels.begin(foe, soldier);
    const reach = ARM + level.units[enemies.kind[foe]].size;
    if (stepTowards(soldier, enemies.x[foe], enemies.y[foe], reach)) {
      fight(battle, troop, tower, soldier, foe, events);
    }
  }
}

function rest(soldier: Soldier, { health }: Troop, post: Cell, place: Point): void {
  soldier.foe = NOBODY;
  soldier.health = Math.min(health, soldier.health + REST * health);
  stepTowards(soldier, post.x + 0.5 + place.x, post.y + 0.5 + place.y, 0);
}

function fight(
  battle: Battle,
  troop: Troop,
  tower: Tower | undefined,
  soldier: Soldier,
  foe: number,
  events?: Event[],
): void {
  const { enemies } = battle.state;
  const unit = battle.level.units[enemies.kind[foe]];
  if (!unit.boss) {
    enemies.held[foe] = 1;
    plot(battle, foe);
  }
  if (soldier.wait === 0) {
    soldier.wait = troop.reload;
    events?.push({ type: 'clashed', x: enemies.x[foe], y: enemies.y[foe] });
    hit(battle, foe, troop, tower ? battle.aidOf(tower).power : 1, tower, events);
  }
  if (!battle.duels.isBetween(foe, soldier)) return;

  const damage = Math.max(1, unit.attack - troop.armour) / TICKS_PER_SECOND;
  soldier.health = Math.max(0, soldier.health - damage);
  if (soldier.health > 0) return;
  soldier.foe = NOBODY;
  soldier.wait = tower ? battle.level.towers[tower.kind].respawn : 0;
  events?.push({ type: 'soldier-fell', x: soldier.x, y: soldier.y });
}

/** The foremost enemy by the post that nobody fights, or else the foremost. */
function pickFoe(battle: Battle, squad: Squad): number {
  const { crowd, level, figures } = battle;
  const { kind } = battle.state.enemies;
  let best = NOBODY;
  for (let at = crowd.gather(squad.x + 0.5, squad.y + 0.5, GUARDED) - 1; at >= 0; at--) {
    const enemy = crowd.gathered[at];
    if (figures.gaits[kind[enemy]] === FLYING) continue;
    if (level.units[kind[enemy]].immune.includes('soldiers')) continue;
    if (best === NOBODY || isBefore(battle, enemy, best)) best = enemy;
  }
  return best;
}

function isBefore(battle: Battle, one: number, other: number): boolean {
  const fought = Number(battle.duels.has(one)) - Number(battle.duels.has(other));
  return (fought || wayLeft(battle, one) - wayLeft(battle, other) || one - other) < 0;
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
