import { fellVariable } from '../pack/check-story.ts';
import type { Cue } from '../pack/cue.ts';
import { cellOf, isAt } from '../rules/battle.ts';
import { hasSettled } from '../rules/ending.ts';
import { type Level, PLAYER } from '../rules/level.ts';
import type { State } from '../rules/state.ts';

/** Cues follow from the state and not from events, so none is lost to a reload or a rewind. */
export function isDue(cue: Cue, state: State, isOver: boolean): boolean {
  switch (cue.on) {
    case 'round':
      return state.round >= cue.round && !isOver;
    case 'fall':
      return state.fallen.some(({ type }) => type === cue.unit);
    case 'reach':
      return state.units.some(
        (unit) =>
          isAt(unit, cellOf(cue.at)) &&
          unit.type === (cue.by ?? unit.type) &&
          hasSettled(state, unit),
      );
  }
}

/** What a story may read of a battle, by the names of its variables. */
export function factsOf(level: Level, { round, fallen }: State, isWon: boolean) {
  const fell = (name: string) => fallen.some(({ type }) => type === name);
  return new Map<string, boolean | number>([
    ['won', isWon],
    ['rounds', round],
    ['fallen', fallen.filter(({ side }) => side === PLAYER).length],
    ...level.units.map(({ name }) => [fellVariable(name), fell(name)] as const),
  ]);
}
