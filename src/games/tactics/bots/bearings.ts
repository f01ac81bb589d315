import {
  type Cell,
  type MovementRange,
  manhattan,
  movementRange,
  rangeRings,
} from 'gridwright/grid';
import type { Battle } from '../rules/battle.ts';
import { skillFor } from '../rules/figures.ts';
import type { Unit } from '../rules/state.ts';
import { bars, groundCostFor, stepsOf } from '../rules/walk.ts';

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
/** And how many are as bad as waiting behind a friend who will not move. */
const POST_COST = 50;
const MOST_KEPT = { fields: 24, tiles: 1_000_000 };

/** The way to goals over the whole map, round walls and through those that break. */
export class Bearings {
  /** Marks stand still for most of a turn, so their fields are kept from command to command. */
  readonly #fields = new Map<string, MovementRange>();

  /** How far each tile is from a goal. Where no way leads there, it goes by the straight line. */
  towards(battle: Battle, unit: Unit, goal: Goal): (cell: Cell) => number {
    const field = this.#fieldFor(battle, unit, goal);
    const { marks } = goal;
    const asTheCrowFlies = (cell: Cell) =>
      marks.reduce((least, mark) => Math.min(least, manhattan(mark, cell)), CUT_OFF);
    return (cell) => {
      const cost = field.cost(cell.x, cell.y);
      return cost < Infinity ? cost : CUT_OFF + asTheCrowFlies(cell);
    };
  }

  #fieldFor(battle: Battle, unit: Unit, { marks, least, most }: Goal): MovementRange {
    const stays = (other: Unit) =>
      other.side === unit.side &&
      bars(battle, unit, other) &&
      (other.stance === 'guard' || stepsOf(battle, other) === 0);
    const posts = new Set(battle.state.units.filter(stays).map((other) => battle.indexOf(other)));
    const key = [
      [...posts],
      battle.kindOf(unit).movement,
      skillFor(battle.book, unit, 'sure-footed')?.name,
      [least, most],
      marks.map((mark) => battle.indexOf(mark)),
      battle.state.walls.filter(({ health }) => health === 0).map((wall) => battle.indexOf(wall)),
    ].join('|');
    const kept = this.#fields.get(key);
    if (kept) return kept;

    const groundCost = groundCostFor(battle, unit);
    const ends = rangeRings(battle, marks, least, most).filter(
      (cell) => groundCost(cell.x, cell.y) < Infinity && !posts.has(battle.indexOf(cell)),
    );
    const field = movementRange(battle, ends, Infinity, (x, y) => {
      if (posts.has(battle.indexOf({ x, y }))) return POST_COST;
      const cost = groundCost(x, y);
      return cost === Infinity && battle.wallHealthAt({ x, y }) !== undefined ? WALL_COST : cost;
    });
    const isFull =
      this.#fields.size >=
      Math.min(MOST_KEPT.fields, MOST_KEPT.tiles / (battle.width * battle.height));
    if (isFull) this.#fields.clear();
    this.#fields.set(key, field);
    return field;
  }
}
