import { type Cell, type FlowField, flowField, type Grid } from 'gridwright/grid';
import { Crowd } from './crowd.ts';
import { type Figures, figuresOf } from './figures.ts';
import type { Level } from './level.ts';
import type { State, Tower } from './state.ts';
import { castleTiles, walkingGrid } from './terrain.ts';

/**
 * A state, its level, and all that can be worked out from the two. None of the derived parts is
 * saved or hashed: a restored state gets a new `Battle` with the same values.
 */
export class Battle {
  readonly level: Level;
  readonly state: State;
  readonly figures: Figures;
  readonly width: number;
  readonly castle: readonly Cell[];
  /** Where enemies may walk. */
  readonly grid: Grid;
  readonly crowd: Crowd;
  readonly #towers = new Map<number, Tower>();
  #field: FlowField | undefined;

  static readonly #known = new WeakMap<State, Battle>();

  static of(level: Level, state: State): Battle {
    let battle = Battle.#known.get(state);
    if (!battle) {
      battle = new Battle(level, state);
      Battle.#known.set(state, battle);
    }
    return battle;
  }

  private constructor(level: Level, state: State) {
    this.level = level;
    this.state = state;
    this.figures = figuresOf(level, state.mode);
    this.castle = castleTiles(level.map);
    this.grid = walkingGrid(level.map, state.mode);
    this.width = this.grid.width;
    this.crowd = new Crowd(this.grid.width, this.grid.height, state.enemies);
    for (const tower of state.towers) this.#occupy(tower);
  }

  /** The way to the castle from every tile. A new object whenever a tower has changed it. */
  get field(): FlowField {
    this.#field ??= flowField(this.grid, this.castle);
    return this.#field;
  }

  /** The field as it would be with a tower on this tile. */
  fieldWithTower(x: number, y: number): FlowField {
    if (!this.grid.isOpen(x, y)) return this.field;
    this.grid.setOpen(x, y, false);
    const field = flowField(this.grid, this.castle);
    this.grid.setOpen(x, y, true);
    return field;
  }

  towerAt(x: number, y: number): Tower | undefined {
    return x >= 0 && x < this.width ? this.#towers.get(y * this.width + x) : undefined;
  }

  addTower(tower: Tower): void {
    this.state.towers.push(tower);
    this.#occupy(tower);
  }

  removeTower(tower: Tower): void {
    this.state.towers.splice(this.state.towers.indexOf(tower), 1);
    this.#towers.delete(tower.y * this.width + tower.x);
    this.#setOpen(tower, true);
  }

  #occupy(tower: Tower): void {
    this.#towers.set(tower.y * this.width + tower.x, tower);
    this.#setOpen(tower, false);
  }

  #setOpen({ x, y }: Cell, open: boolean): void {
    if (this.state.mode === 'road') return;
    this.grid.setOpen(x, y, open);
    this.#field = undefined;
  }
}
