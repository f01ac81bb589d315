import { randomBetween } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { addEnemy } from './enemies.ts';
import type { Event } from './events.ts';
import { indexOf } from './figures.ts';
import { TICK_PARTS, TICKS_PER_SECOND } from './level.ts';
import type { Sortie, State } from './state.ts';

const PAUSE_BETWEEN_WAVES = 15 * TICKS_PER_SECOND;
/** Under a quarter of a tile, which `walk.ts` relies on. */
const MOST_OFFSET = 0.24;

export function hasNextWave({ level, state }: Battle): boolean {
  return state.wave < level.waves.length;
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
export function startWave({ state }: Battle, events?: Event[]): void {
  const bonus = secondsLeft(state);
  state.gold += bonus;
  state.countdown = 0;
  state.sorties.push({ wave: state.wave++, group: 0, sent: 0, wait: 0 });
  events?.push({ type: 'wave-started', wave: state.wave, bonus });
}

/** Lets out the enemies that are due, and starts the countdown when the last of them is out. */
export function spawn(battle: Battle): void {
  const { level, state } = battle;
  if (state.sorties.length === 0) return;

  let anyFinished = false;
  for (const sortie of state.sorties) {
    const groups = level.waves[sortie.wave];
    while (sortie.wait <= 0 && sortie.group < groups.length) {
      const { unit, count, interval } = groups[sortie.group];
      appear(battle, sortie, indexOf(battle.figures.unitIndex, unit));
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

  state.sorties = state.sorties.filter(({ wave, group }) => group < level.waves[wave].length);
  if (state.sorties.length === 0 && hasNextWave(battle)) state.countdown = PAUSE_BETWEEN_WAVES;
}

export function fullHealth({ level, figures }: Battle, kind: number, wave: number): number {
  return level.units[kind].health * figures.toughness[wave];
}

function appear(battle: Battle, { wave }: Sortie, kind: number): void {
  const { level, state } = battle;
  const { enemies, random } = state;
  const [lairX, lairY] = level.map.lairs[state.spawned % level.map.lairs.length];
  const enemy = addEnemy(enemies);
  enemies.id[enemy] = state.spawned++;
  enemies.kind[enemy] = kind;
  enemies.wave[enemy] = wave;
  enemies.x[enemy] = lairX + 0.5;
  enemies.y[enemy] = lairY + 0.5;
  enemies.offsetX[enemy] = randomBetween(random, -MOST_OFFSET, MOST_OFFSET);
  enemies.offsetY[enemy] = randomBetween(random, -MOST_OFFSET, MOST_OFFSET);
  enemies.health[enemy] = fullHealth(battle, kind, wave);
  enemies.slow[enemy] = 1;
  enemies.cold[enemy] = 0;
}
