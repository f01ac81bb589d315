import type { Battle } from './battle.ts';
import { outcomeOf } from './ending.ts';
import { type Event, who } from './events.ts';
import { skillFor } from './figures.ts';
import { restore } from './heal.ts';
import { ENEMY, PLAYER, WILD } from './level.ts';
import { arrive, isCalledUp } from './muster.ts';
import type { State, Unit } from './state.ts';

export function endTurn(battle: Battle, events?: Event[]): void {
  const { state, level } = battle;
  for (const unit of state.units) {
    unit.hasMoved = false;
    unit.hasActed = false;
    unit.hasRepeated = false;
  }
  state.side = nextSide(state);
  if (state.side === PLAYER) state.round++;
  if (outcomeOf(level, state)) return;

  events?.push({ type: 'turn-began', side: state.side, round: state.round });
  for (const unit of state.units) if (unit.side === state.side) rest(battle, unit, events);
  if (state.side !== PLAYER) return;
  // Reinforcements come before the player's turn, so that nobody is struck without warning.
  for (const placement of level.placements) {
    const isDue = placement.round === state.round && isCalledUp(placement, state.flags);
    if (isDue) arrive(battle, placement, events);
  }
}

/** The third side goes between the two, so that a round always ends with the enemy's turn. */
function nextSide({ side, units }: State): number {
  if (side === ENEMY) return PLAYER;
  return side === PLAYER && units.some((unit) => unit.side === WILD) ? WILD : ENEMY;
}

/** The ground heals or harms, but never takes a unit's last health. */
function rest(battle: Battle, unit: Unit, events?: Event[]): void {
  const mending = skillFor(battle.book, unit, 'mend')?.amount ?? 0;
  const change = battle.terrainAt(unit).healing + mending;
  if (change > 0) restore(battle, unit, change, events);
  const amount = Math.min(-change, unit.health - 1);
  if (amount <= 0) return;
  unit.health -= amount;
  events?.push({ type: 'harmed', unit: who(unit), amount, health: unit.health });
}
