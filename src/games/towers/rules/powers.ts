import { randomBetween } from 'gridwright/math';
import { appear, fullHealth, hasRoom } from './appear.ts';
import type { Battle } from './battle.ts';
import type { Enemies } from './enemies.ts';
import type { Event } from './events.ts';
import { indexOf } from './figures.ts';
import type { Brood, UnitKind } from './kinds.ts';
import { isInRange } from './range.ts';

/** Spreads the moments of a group's powers, which would otherwise all come at once. */
const TICKS_APART = 37;
/** The oldest so many use their powers in a tick, or a throng would cost the square of its size. */
const MOST_AT_ONCE = 100;

/** Lets healers heal, and bosses daze and summon. It adds enemies, so nothing may aim after it. */
export function usePowers(battle: Battle, events?: Event[]): void {
  const { level, state } = battle;
  const { enemies } = state;
  const { kind, id, health, count } = enemies;
  const { periods } = battle.figures;
  let summoners: [enemy: number, brood: Brood][] | undefined;
  let used = 0;
  for (let enemy = 0; enemy < count && used < MOST_AT_ONCE; enemy++) {
    const period = periods[kind[enemy]];
    const isDue = period > 0 && (state.tick + id[enemy] * TICKS_APART) % period === 0;
    if (!isDue || health[enemy] === 0 || isPinned(enemies, enemy)) continue;
    used++;
    const unit = level.units[kind[enemy]];
    if (unit.heals > 0 && heal(battle, enemy, unit)) tell(battle, enemy, 'healed', events);
    if (unit.dazes > 0 && daze(battle, enemy, unit)) tell(battle, enemy, 'dazed', events);
    if (!unit.summons) continue;
    summoners ??= [];
    summoners.push([enemy, unit.summons]);
  }
  if (!summoners) return;
  for (const [enemy, brood] of summoners) {
    if (!hasRoom(state)) break;
    bringForth(battle, enemy, brood);
    tell(battle, enemy, 'summoned', events);
  }
}

/** One that is held or frozen has no powers, or two healers could keep each other up for ever. */
function isPinned({ held, slow }: Enemies, enemy: number): boolean {
  return held[enemy] > 0 || slow[enemy] === 0;
}

/** Puts what this tick's dead split into on the field. */
export function split(battle: Battle, events?: Event[]): void {
  const { level, state, splitting } = battle;
  if (splitting.length === 0) return;
  for (const enemy of splitting.sort((a, b) => a - b)) {
    const { splits } = level.units[state.enemies.kind[enemy]];
    if (splits) bringForth(battle, enemy, splits);
    tell(battle, enemy, 'split', events);
  }
  splitting.length = 0;
}

/** Heals the others around, and returns whether any needed it. */
function heal(battle: Battle, healer: number, { heals, reach }: UnitKind): boolean {
  const { level, crowd } = battle;
  const { x, y, kind, wave, health } = battle.state.enemies;
  const near = crowd.gather(x[healer], y[healer], reach);
  let hasHealed = false;
  for (let at = 0; at < near; at++) {
    const enemy = crowd.gathered[at];
    const full = fullHealth(battle, kind[enemy], wave[enemy]);
    if (enemy === healer || level.units[kind[enemy]].boss || health[enemy] >= full) continue;
    health[enemy] = Math.min(full, health[enemy] + heals * full);
    hasHealed = true;
  }
  return hasHealed;
}

/** Dazes the towers around, and returns whether there were any. */
function daze({ state }: Battle, enemy: number, { dazes, reach }: UnitKind): boolean {
  const { x, y } = state.enemies;
  const near = state.towers.filter((tower) =>
    isInRange('circle', tower, reach, x[enemy], y[enemy]),
  );
  for (const tower of near) tower.dazed = Math.max(tower.dazed, dazes);
  return near.length > 0;
}

/** The young appear anywhere on their parent's tile, which the reader makes sure they can leave. */
function bringForth(battle: Battle, parent: number, { unit, count }: Brood): void {
  const { state } = battle;
  const { x, y, wave } = state.enemies;
  const kind = indexOf(battle.figures.unitIndex, unit);
  const onTile = (place: number) => Math.floor(place) + randomBetween(state.random, 0.1, 0.9);
  for (let young = 0; young < count && hasRoom(state); young++) {
    appear(battle, kind, wave[parent], onTile(x[parent]), onTile(y[parent]));
    state.offspring++;
  }
}

function tell(
  { state: { enemies } }: Battle,
  enemy: number,
  type: 'healed' | 'dazed' | 'summoned' | 'split',
  events?: Event[],
): void {
  events?.push({ type, unit: enemies.kind[enemy], x: enemies.x[enemy], y: enemies.y[enemy] });
}
