import type { Cell } from 'gridwright/grid';
import type { Battle } from './battle.ts';
import type { Command, Refusal } from './commands.ts';
import type { Event } from './events.ts';
import { indexOf } from './figures.ts';
import { hit } from './hit.ts';
import type { SpellKind, Troop } from './kinds.ts';
import { isInRange } from './range.ts';
import { FACTOR } from './schedule.ts';
import { gatherBlast } from './shots.ts';
import { canStandOn, eachSquad, recruit } from './squads.ts';
import type { Cast, Soldier } from './state.ts';

type Casting = Extract<Command, { type: 'cast' }>;

export function refuseCast(battle: Battle, { spell, at: [x, y] }: Casting): Refusal | undefined {
  const { level, state, figures } = battle;
  const index = indexOf(figures.spellIndex, spell);
  const kind = level.spells[index];
  if (state.recharges[index] > 0) return 'recharging';
  if (level.map.rows[y]?.[x] === undefined) return 'off-map';
  if (kind.effect === 'soldiers') return canStandOn(battle, x, y) ? undefined : 'no-footing';
  if (kind.effect === 'strike') return undefined;
  const isNeeded = livesHealed(battle, kind, { x, y }) + wounded(battle, kind, { x, y }).length > 0;
  return isNeeded ? undefined : 'unhurt';
}

export function cast(battle: Battle, { spell, at: [x, y] }: Casting, events?: Event[]): void {
  const { level, state, figures } = battle;
  const index = indexOf(figures.spellIndex, spell);
  state.recharges[index] = level.spells[index].recharge;
  state.casts.push({ spell: index, x, y, wait: level.spells[index].delay });
  events?.push({ type: 'cast', spell: index, x: x + 0.5, y: y + 0.5 });
}

/** Recharges the spells, lands those that are due, and sends home the militia whose time is up. */
export function workSpells(battle: Battle, events?: Event[]): void {
  const { state } = battle;
  const { recharges } = state;
  for (let spell = 0; spell < recharges.length; spell++)
    if (recharges[spell] > 0) recharges[spell]--;

  if (state.militias.length > 0) {
    for (const militia of state.militias) militia.left--;
    state.militias = state.militias.filter(
      ({ left, soldiers }) => left > 0 && soldiers.some(({ health }) => health > 0),
    );
  }
  if (state.casts.length > 0) {
    for (const falling of state.casts) if (--falling.wait === 0) land(battle, falling, events);
    state.casts = state.casts.filter(({ wait }) => wait > 0);
  }
}

/** A strike grows as the enemies' health has since the first wave, so that it keeps its worth. */
export function powerOfStrikes({ state, schedule }: Battle): number {
  const now = schedule.at(Math.max(0, state.wave - 1)).toughness;
  const first = schedule.at(0).toughness;
  return first > 0 ? Math.min(now / first, FACTOR.most) : 1;
}

function land(battle: Battle, at: Cast, events?: Event[]): void {
  const { level, state, crowd } = battle;
  const { spell, x, y } = at;
  const kind = level.spells[spell];
  events?.push({ type: 'spell-landed', spell, x: x + 0.5, y: y + 0.5 });

  if (kind.effect === 'soldiers') {
    const soldiers = Array.from({ length: kind.soldiers }, () => recruit(kind, at));
    state.militias.push({ spell, x, y, soldiers, left: kind.lasts });
  } else if (kind.effect === 'heal') {
    state.lives += livesHealed(battle, kind, at);
    for (const [soldier, troop] of wounded(battle, kind, at)) soldier.health = troop.health;
  } else {
    const caught = gatherBlast(battle, x + 0.5, y + 0.5, kind.radius);
    for (let index = 0; index < caught; index++) {
      hit(battle, crowd.gathered[index], kind, powerOfStrikes(battle), undefined, events);
    }
  }
}

/** A castle that has fallen in this tick stays fallen. */
function livesHealed({ level, state, castle }: Battle, kind: SpellKind, at: Cell): number {
  const isReached = castle.some(({ x, y }) =>
    isInRange('circle', at, kind.radius, x + 0.5, y + 0.5),
  );
  return isReached && state.lives > 0 ? Math.min(kind.lives, level.lives - state.lives) : 0;
}

function wounded(battle: Battle, { radius }: SpellKind, at: Cell): [Soldier, Troop][] {
  const found: [Soldier, Troop][] = [];
  eachSquad(battle, (_battle, { soldiers }, troop) => {
    for (const soldier of soldiers) {
      const { x, y, health } = soldier;
      const isHurt = health > 0 && health < troop.health;
      if (isHurt && isInRange('circle', at, radius, x, y)) found.push([soldier, troop]);
    }
  });
  return found;
}
