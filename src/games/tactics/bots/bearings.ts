import {
  type Cell,
  type MovementRange,
  manhattan,
  movementRange,
  rangeRing,
} from 'gridwright/grid';
import type { Battle } from '../rules/battle.ts';
import { skillFor } from '../rules/figures.ts';
import type { Unit } from '../rules/state.ts';
import { groundCostFor } from '../rules/walk.ts';

/** Where a unit wants to be: `least` to `most` tiles from any of some marks. */
export interface Goal {
  readonly marks: readonly Cell[];
  readonly least: number;
  readonly most: number;
}

/** How many steps round a wall are as bad as stopping to break it. */
const WALL_COST = 6;
/** Farther than any way leads. */
const CUT_OFF = 1e8;
const MOST_KEPT = 16;

/** The way to goals over the whole map, round walls and through those that break. */
export class Bearings {
  /** Marks stand still for most of a turn, so their fields are kept from command to command. */
  readonly #fields = new Map<string, MovementRange>();

  /** How far each tile is from a goal. Where no way leads there, it goes by the straight line. */
  towards(battle: Battle, unit: Unit, goal: Goal): (cell: Cell) => number {
    const field = this.#fieldFor(battle, unit, goal);
    const { marks } = goal;
    const asTheCrowFlies = (cell: Cell) =>
      Math.min(CUT_OFF, ...marks.map((mark) => manhattan(mark, cell)));
    return (cell) => {
      const cost = field.cost(cell.x, cell.y);
      return cost < Infinity ? cost : CUT_OFF + asTheCrowFlies(cell);
    };
  }

  #fieldFor(battle: Battle, unit: Unit, { marks, least, most }: Goal): MovementRange {
    const key = [
      battle.kindOf(unit).movement,
      skillFor(battle.book, unit, 'sure-footed')?.name,
      [least, most],
      marks.map((mark) => battle.indexOf(mark)),
      battle.state.walls.filter(({ health }) => health === 0).map((wall) => battle.indexOf(wall)),
    ].join('|');
    const kept = this.#fields.get(key);
    if (kept) return kept;

    const groundCost = groundCostFor(battle, unit);
    const ends = marks
      .flatMap((mark) => rangeRing(battle, mark, least, most))
      .filter(({ x, y }) => groundCost(x, y) < Infinity);
    const field = movementRange(battle, ends, Infinity, (x, y) => {
      const cost = groundCost(x, y);
      return cost === Infinity && battle.wallHealthAt({ x, y }) !== undefined ? WALL_COST : cost;
    });
    if (this.#fields.size === MOST_KEPT) this.#fields.clear();
    this.#fields.set(key, field);
    return field;
  }
}
