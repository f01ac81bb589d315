import type { Battle } from '../rules/battle.ts';
import { fullHealthOf } from '../rules/figures.ts';
import { PLAYER } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import { rangeMarks } from './marks.ts';

export type Hint = 'select' | 'move' | 'attack' | 'others' | 'danger' | 'history';

/** The one thing that a new player most needs to know now. */
export function hintFor(
  battle: Battle,
  selected: Unit | undefined,
  isWatching: boolean,
): Hint | undefined {
  const { round, units, fallen, lastBlood } = battle.state;
  const own = units.filter(({ side }) => side === PLAYER);
  const hasBegun = own.some(({ hasActed }) => hasActed);
  if (selected) {
    const { strikes } = rangeMarks(battle, selected);
    const hasTarget = units.some(
      (unit) => unit.side !== PLAYER && strikes?.has(battle.indexOf(unit)),
    );
    if (hasTarget) return fallen.length === 0 ? 'attack' : undefined;
    return round === 1 && !hasBegun && !selected.hasMoved ? 'move' : undefined;
  }
  if (round === 1) return hasBegun ? 'others' : 'select';
  if (hasBegun) return undefined;

  const isHurt = own.some((unit) => 2 * unit.health <= fullHealthOf(battle.book, unit));
  if (isHurt || fallen.some(({ side }) => side === PLAYER)) return 'history';
  return !isWatching && (round <= 3 || lastBlood === 0) ? 'danger' : undefined;
}
