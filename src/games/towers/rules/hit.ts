import type { Battle } from './battle.ts';
import type { Event } from './events.ts';
import type { TowerKind } from './level.ts';

/** Hurts a living enemy, chills it, and pays its bounty if it dies. */
export function hit(
  { level, state }: Battle,
  enemy: number,
  by: TowerKind,
  events?: Event[],
): void {
  const { id, kind, x, y, health, slow, cold } = state.enemies;
  const unit = level.units[kind[enemy]];

  health[enemy] = Math.max(0, health[enemy] - Math.max(1, by.damage - unit.armour));
  if (by.cold > 0 && by.slow < 1) {
    slow[enemy] = Math.min(slow[enemy], by.slow);
    cold[enemy] = Math.max(cold[enemy], by.cold);
  }
  events?.push({ type: 'hit', enemy: id[enemy] });
  if (health[enemy] > 0) return;

  state.gold += unit.bounty;
  state.kills++;
  events?.push({ type: 'killed', unit: kind[enemy], enemy: id[enemy], x: x[enemy], y: y[enemy] });
}
