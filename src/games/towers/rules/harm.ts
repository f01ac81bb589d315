import type { Battle } from './battle.ts';
import type { Event } from './events.ts';
import { MOST } from './level.ts';

/** An enemy at the castle goes in and does its harm, or begins its siege if that can ever end. */
export function arrive(battle: Battle, enemy: number, events?: Event[]): void {
  const { level } = battle;
  const { kind, health, siege } = battle.state.enemies;
  if (level.units[kind[enemy]].harm > 0) siege[enemy] = level.siege;
  if (siege[enemy] > 0) return;
  health[enemy] = 0;
  battle.hasLosses = true;
  doHarm(battle, enemy, 'leaked', events);
}

/** Gives a besieger its tick. */
export function besiege(battle: Battle, enemy: number, events?: Event[]): void {
  const { siege } = battle.state.enemies;
  if (--siege[enemy] > 0) return;
  siege[enemy] = battle.level.siege;
  doHarm(battle, enemy, 'struck', events);
}

/** The whole lives that a unit of a wave takes. */
export function harmOf({ level, schedule }: Battle, kind: number, wave: number): number {
  return Math.min(MOST.amount, Math.floor(level.units[kind].harm * schedule.at(wave).fury));
}

function doHarm(battle: Battle, enemy: number, type: 'leaked' | 'struck', events?: Event[]): void {
  const { state } = battle;
  const { id, kind, wave, x, y } = state.enemies;
  const harm = harmOf(battle, kind[enemy], wave[enemy]);
  state.lives = Math.max(0, state.lives - harm);
  events?.push({
    type,
    unit: kind[enemy],
    enemy: id[enemy],
    wave: wave[enemy] + 1,
    harm,
    x: x[enemy],
    y: y[enemy],
  });
}
