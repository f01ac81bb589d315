import { appear, hasRoom } from './appear.ts';
import type { Battle } from './battle.ts';
import type { Event } from './events.ts';
import { indexOf } from './figures.ts';
import { TICK_PARTS, TICKS_PER_SECOND } from './level.ts';
import { waveCount } from './schedule.ts';
import type { State } from './state.ts';

export const PAUSE_BETWEEN_WAVES = 15 * TICKS_PER_SECOND;

export function hasNextWave({ level, state }: Battle): boolean {
  return state.wave < waveCount(level, state);
}

/** Whether enemies are about, or still to come out. */
export function isWaveOn({ enemies, sorties }: State): boolean {
  return enemies.count > 0 || sorties.length > 0;
}

/** The countdown in whole seconds, which is also the gold that a call would pay. */
export function secondsLeft(state: State): number {
  return Math.ceil(state.countdown / TICKS_PER_SECOND);
}

export function countDown(battle: Battle, events?: Event[]): void {
  const { state } = battle;
  if (state.countdown > 0 && --state.countdown === 0) startWave(battle, events);
}

/** Starts the next wave, and pays for what is left of the countdown. */
export function startWave({ state }: Battle, events?: Event[], wait = 0): void {
  const bonus = secondsLeft(state);
  state.gold += bonus;
  state.countdown = 0;
  state.sorties.push({ wave: state.wave++, group: 0, sent: 0, wait });
  events?.push({ type: 'wave-started', wave: state.wave, bonus });
}

/** In rounds, a clear field starts the next wave, whose first enemy comes one interval later. */
export function startRoundIfClear(battle: Battle, events?: Event[]): void {
  const { level, state, schedule } = battle;
  if (!level.rounds || isWaveOn(state) || state.lives === 0 || !hasNextWave(battle)) return;
  const [{ interval }] = schedule.at(state.wave).groups;
  startWave(battle, events, Math.max(0, interval - TICK_PARTS));
}

/** Lets out the enemies that are due, and starts the countdown when the last of them is out. */
export function spawn(battle: Battle): void {
  const { level, state, schedule } = battle;

  let anyFinished = false;
  for (const sortie of state.sorties) {
    const { groups } = schedule.at(sortie.wave);
    while (sortie.wait <= 0 && sortie.group < groups.length && hasRoom(state)) {
      const { unit, count, interval } = groups[sortie.group];
      const [x, y] = level.map.lairs[(state.spawned - state.offspring) % level.map.lairs.length];
      appear(battle, indexOf(battle.figures.unitIndex, unit), sortie.wave, x + 0.5, y + 0.5);
      sortie.wait += interval;
      if (++sortie.sent === count) {
        sortie.group++;
        sortie.sent = 0;
      }
    }
    sortie.wait -= TICK_PARTS;
    anyFinished ||= sortie.group === groups.length;
  }
  if (!anyFinished) return;

  state.sorties = state.sorties.filter(
    ({ wave, group }) => group < schedule.at(wave).groups.length,
  );
  if (state.sorties.length === 0 && !level.rounds && hasNextWave(battle)) {
    state.countdown = PAUSE_BETWEEN_WAVES;
  }
}
