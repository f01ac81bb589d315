import { type Cell, type FlowField, flowField, type Grid } from 'gridwright/grid';
import type { LevelMap } from './level.ts';

/** Where enemies of one gait may walk, and their way to the castle from every tile. */
export class Ways {
  readonly grid: Grid;
  readonly #castle: readonly Cell[];
  #field: FlowField | undefined;

  constructor(grid: Grid, castle: readonly Cell[]) {
    this.grid = grid;
    this.#castle = castle;
  }

  /** A new object whenever a tower has changed it. */
  get field(): FlowField {
    this.#field ??= flowField(this.grid, this.#castle);
    return this.#field;
  }

  /** The field as it would be with a tower on this tile. */
  fieldWithTower(x: number, y: number): FlowField {
    if (!this.grid.isOpen(x, y)) return this.field;
    this.grid.setOpen(x, y, false);
    const field = flowField(this.grid, this.#castle);
    this.grid.setOpen(x, y, true);
    return field;
  }

  setOpen({ x, y }: Cell, open: boolean): void {
    this.grid.setOpen(x, y, open);
    this.#field = undefined;
  }
}

/** For each lair, the tiles that its enemies cross, from the lair to the castle. */
export function waysThrough(field: FlowField, { lairs }: LevelMap): Cell[][] {
  return lairs.map(([x, y]) => {
    const way: Cell[] = [];
    for (let cell: Cell | undefined = { x, y }; cell; cell = field.next(cell.x, cell.y)) {
      way.push(cell);
    }
    return way;
  });
}
