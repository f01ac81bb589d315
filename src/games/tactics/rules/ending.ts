import type { Outcome } from 'gridwright/core';
import type { Cell } from 'gridwright/grid';
import { cellOf, isAt } from './battle.ts';
import { ENEMY, type Level, PLAYER } from './level.ts';
import type { State, Unit } from './state.ts';

const WON: Outcome = { kind: 'win', winner: PLAYER };
const LOST: Outcome = { kind: 'win', winner: ENEMY };

export function outcomeOf(level: Level, state: State): Outcome | undefined {
  const stands = (side: number) => state.units.some((unit) => unit.side === side);
  if (state.yielded !== undefined) return state.yielded === PLAYER ? LOST : WON;
  if (state.fallen.some((unit) => isProtected(level, unit))) return LOST;
  if (!stands(ENEMY)) return WON;
  if (!stands(PLAYER)) return LOST;
  return isObjectiveMet(level, state) ? WON : undefined;
}

export function isProtected({ protect }: Level, unit: Unit): boolean {
  return unit.side === PLAYER && protect.includes(unit.type);
}

export function isSeizing(level: Level, unit: Unit, at: Cell = unit): boolean {
  return (
    level.objective.type === 'seize' &&
    isAt(at, cellOf(level.objective.at)) &&
    canSeize(level, unit)
  );
}

export function canSeize({ objective }: Level, unit: Unit): boolean {
  if (objective.type !== 'seize' || unit.side !== PLAYER) return false;
  return unit.type === (objective.by ?? unit.type);
}

/** Whether a unit of the player's is done for this turn, so that its move cannot be taken back. */
export function hasSettled({ side }: State, unit: Unit): boolean {
  return unit.side === PLAYER && (unit.hasActed || side !== PLAYER);
}

function isObjectiveMet(level: Level, state: State): boolean {
  const { objective } = level;
  const leads = (unit: Unit) => unit.isLeader && unit.side !== PLAYER;
  switch (objective.type) {
    case 'rout':
      return false;
    case 'leader':
      return state.fallen.some(leads) && !state.units.some(leads);
    case 'seize':
      return state.units.some((unit) => isSeizing(level, unit) && hasSettled(state, unit));
    case 'survive':
      return state.round > objective.rounds;
  }
}
