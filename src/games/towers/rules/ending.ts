import type { Outcome } from 'gridwright/core';
import type { Level } from './level.ts';
import { waveCount } from './schedule.ts';
import type { State } from './state.ts';

const WON: Outcome = { kind: 'win', winner: 0 };
const LOST: Outcome = { kind: 'loss' };

export function outcomeOf(level: Level, state: State): Outcome | undefined {
  if (state.lives === 0) return LOST;
  const allOut = state.wave === waveCount(level, state) && state.sorties.length === 0;
  return allOut && state.enemies.count === 0 ? WON : undefined;
}

export function livesForThreeStars({ lives }: Level): number {
  return Math.ceil((lives * 9) / 10);
}

/** Three stars with 90% of the lives, two with half, else one; none before a win. */
export function starsOf(level: Level, state: State): number {
  if (outcomeOf(level, state) !== WON) return 0;
  if (state.lives >= livesForThreeStars(level)) return 3;
  return state.lives * 2 >= level.lives ? 2 : 1;
}

/** The earliest wave that is not yet beaten, or else the last. Calling waves early reaches none. */
export function waveReached({ wave, sorties, enemies }: State): number {
  const unbeaten = [
    ...new Set(enemies.wave.subarray(0, enemies.count)),
    ...sorties.map((sortie) => sortie.wave),
  ];
  return unbeaten.reduce((earliest, index) => Math.min(earliest, index + 1), wave);
}
