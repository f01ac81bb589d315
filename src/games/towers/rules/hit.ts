import type { Battle } from './battle.ts';
import type { Event } from './events.ts';
import type { Blow } from './kinds.ts';
import { TICKS_PER_SECOND } from './level.ts';
import type { Tower } from './state.ts';
import { plot } from './walk.ts';

/** Hurts, chills and poisons a living enemy, unless it has a shield left. `power` multiplies damage. */
export function hit(
  battle: Battle,
  enemy: number,
  blow: Blow,
  power: number,
  by: Tower | undefined,
  events?: Event[],
): void {
  const { enemies } = battle.state;
  const { slow, cold, poison, lingers, shield } = enemies;
  const { armour, immune } = battle.level.units[enemies.kind[enemy]];
  if (shield[enemy] > 0) {
    shield[enemy]--;
    events?.push({ type: 'shielded', x: enemies.x[enemy], y: enemies.y[enemy] });
    return;
  }

  if (blow.cold > 0 && blow.slow < 1 && !immune.includes('slow')) {
    slow[enemy] = Math.min(slow[enemy], blow.slow);
    cold[enemy] = Math.max(cold[enemy], blow.cold);
    plot(battle, enemy);
  }
  if (blow.lingers > 0 && blow.poison > 0 && !immune.includes('poison')) {
    battle.mayBePoisoned = true;
    const strength = Math.fround(blow.poison * power);
    if (strength >= poison[enemy]) enemies.poisoner[enemy] = by?.id ?? 0;
    poison[enemy] = Math.max(poison[enemy], strength);
    lingers[enemy] = Math.max(lingers[enemy], blow.lingers);
  }
  events?.push({ type: 'hit', enemy: enemies.id[enemy] });
  wound(battle, enemy, Math.max(1, blow.damage * power - armour), by, events);
}

/** Gives poison its tick. It works a little in each, so that a fresh dose never puts it off. */
export function festerAll(battle: Battle, events?: Event[]): void {
  const { health, poison, lingers, poisoner, count } = battle.state.enemies;
  battle.mayBePoisoned = false;
  for (let enemy = 0; enemy < count; enemy++) {
    if (lingers[enemy] === 0 || health[enemy] === 0) continue;
    battle.mayBePoisoned = true;
    const by = battle.towerWithId(poisoner[enemy]);
    wound(battle, enemy, poison[enemy] / TICKS_PER_SECOND, by, events);
    if (--lingers[enemy] === 0) poison[enemy] = 0;
  }
}

/** Takes health from a living enemy, and pays its bounty if it dies. */
function wound(
  battle: Battle,
  enemy: number,
  damage: number,
  by: Tower | undefined,
  events?: Event[],
): void {
  const { level, state, splitting } = battle;
  const { id, kind, x, y, health } = state.enemies;
  if (by) by.dealt += Math.min(damage, health[enemy]);
  health[enemy] = Math.max(0, health[enemy] - damage);
  if (health[enemy] > 0) return;

  const unit = level.units[kind[enemy]];
  battle.hasLosses = true;
  state.gold += unit.bounty;
  state.kills++;
  if (by) by.kills++;
  if (unit.splits) splitting.push(enemy);
  events?.push({ type: 'killed', unit: kind[enemy], enemy: id[enemy], x: x[enemy], y: y[enemy] });
}
