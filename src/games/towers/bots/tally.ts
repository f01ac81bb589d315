import type { Cell } from 'gridwright/grid';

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

  /** Adds 1 to each tile within range. */
  addAround(centre: Cell, range: number): void {
    this.#eachWithin(centre, range, (cell) => this.#values[cell]++);
  }

  around(centre: Cell, range: number): number {
    let sum = 0;
    this.#eachWithin(centre, range, (cell) => {
      sum += this.#values[cell];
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

  #eachWithin({ x, y }: Cell, range: number, visit: (cell: number) => void): void {
    const bottom = Math.min(this.#height - 1, y + range);
    for (let row = Math.max(0, Math.ceil(y - range)); row <= bottom; row++) {
      const reach = Math.floor(Math.sqrt(range * range - (row - y) * (row - y)));
      const right = Math.min(this.#width - 1, x + reach);
      for (let column = Math.max(0, x - reach); column <= right; column++)
        visit(row * this.#width + column);
    }
  }
}
