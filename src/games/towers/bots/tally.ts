import type { Cell } from 'gridwright/grid';
import type { TowerKind } from '../rules/kinds.ts';

type Shape = TowerKind['shape'];

/** A number for each tile, which is added to and summed along ways and within ranges. */
export class Tally {
  readonly #width: number;
  readonly #height: number;
  readonly #values: Float64Array;

  constructor({ width, height }: { width: number; height: number }) {
    this.#width = width;
    this.#height = height;
    this.#values = new Float64Array(width * height);
  }

  at({ x, y }: Cell): number {
    return this.#values[y * this.#width + x];
  }

  add({ x, y }: Cell, amount: number): void {
    this.#values[y * this.#width + x] += amount;
  }

  /** Adds to each tile within range. */
  addAround(centre: Cell, range: number, amount = 1, shape: Shape = 'circle'): void {
    const values = this.#values;
    this.#eachRow(centre, range, shape, (first, last) => {
      for (let cell = first; cell <= last; cell++) values[cell] += amount;
    });
  }

  around(centre: Cell, range: number): number {
    let sum = 0;
    this.#eachRow(centre, range, 'circle', (first, last) => {
      for (let cell = first; cell <= last; cell++) sum += this.#values[cell];
    });
    return sum;
  }

  along(way: readonly Cell[]): number {
    return way.reduce((sum, cell) => sum + this.at(cell), 0);
  }

  /** The tiles that have anything, in reading order. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    this.#values.forEach((value, cell) => {
      if (value !== 0) cells.push({ x: cell % this.#width, y: Math.floor(cell / this.#width) });
    });
    return cells;
  }

  /** Those of some tiles that have the most, the highest first. */
  highest(cells: readonly Cell[], count: number): Cell[] {
    const best: Cell[] = [];
    for (const cell of cells) {
      let place = best.length;
      while (place > 0 && this.at(best[place - 1]) < this.at(cell)) place--;
      if (place < count) best.splice(place, 0, cell);
      if (best.length > count) best.pop();
    }
    return best;
  }

  #eachRow(
    { x, y }: Cell,
    range: number,
    shape: Shape,
    visit: (first: number, last: number) => void,
  ): void {
    const bottom = Math.min(this.#height - 1, y + range);
    for (let row = Math.max(0, Math.ceil(y - range)); row <= bottom; row++) {
      const down = Math.abs(row - y);
      const reach = Math.floor(
        shape === 'diamond' ? range - down : Math.sqrt(range * range - down * down),
      );
      const start = row * this.#width;
      visit(start + Math.max(0, x - reach), start + Math.min(this.#width - 1, x + reach));
    }
  }
}
