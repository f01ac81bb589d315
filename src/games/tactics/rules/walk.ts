import { type Cell, type CostOf, type MovementRange, movementRange } from 'gridwright/grid';
import { type Battle, isAt } from './battle.ts';
import { type Event, who } from './events.ts';
import { skillFor } from './figures.ts';
import { CLOSED } from './level.ts';
import type { Unit } from './state.ts';

/** What the ground alone costs a unit. */
export function groundCostFor(battle: Battle, unit: Unit): CostOf {
  const { movement } = battle.kindOf(unit);
  const isSureFooted = skillFor(battle.book, unit, 'sure-footed') !== undefined;
  return (x, y) => {
    const cost = battle.terrainAt({ x, y }).costs[movement];
    return cost === CLOSED ? Infinity : isSureFooted ? 1 : cost;
  };
}

/** Whether `other` stands in a unit's way, as well as on its own tile. */
export function bars(battle: Battle, unit: Unit, other: Unit): boolean {
  return other.side !== unit.side || !battle.level.throughAllies;
}

export function stepsOf(battle: Battle, unit: Unit): number {
  return unit.stance === 'hold' ? 0 : battle.kindOf(unit).move;
}

/** Where a unit can pass in a move of so many steps. It can stop only where `canStop` says. */
export function rangeOf(battle: Battle, unit: Unit, steps = stepsOf(battle, unit)): MovementRange {
  const groundCost = groundCostFor(battle, unit);
  return movementRange(battle, [unit], steps, (x, y) => {
    const other = battle.unitAt({ x, y });
    return other && bars(battle, unit, other) ? Infinity : groundCost(x, y);
  });
}

/** Its range in what is left of this turn. */
export function rangeLeft(battle: Battle, unit: Unit): MovementRange {
  return rangeOf(battle, unit, unit.hasMoved || unit.hasActed ? 0 : undefined);
}

function canStop(battle: Battle, unit: Unit, cell: Cell): boolean {
  return (battle.unitAt(cell) ?? unit) === unit;
}

/** The tiles on which a unit can end its move, its own first. */
export function stopsIn(battle: Battle, unit: Unit, range: MovementRange): Cell[] {
  return range.cells.filter((cell) => canStop(battle, unit, cell));
}

export function canMoveTo(battle: Battle, unit: Unit, to: Cell): boolean {
  const isFree = !isAt(unit, to) && canStop(battle, unit, to);
  return isFree && rangeOf(battle, unit).cost(to.x, to.y) !== Infinity;
}

export function walk(battle: Battle, unit: Unit, to: Cell, events?: Event[]): void {
  if (isAt(unit, to)) return;
  events?.push({
    type: 'walked',
    unit: who(unit),
    path: rangeOf(battle, unit).pathTo(to.x, to.y) ?? [],
  });
  battle.relocate(unit, to);
  unit.hasMoved = true;
}
