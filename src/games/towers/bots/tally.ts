import type { Cell } from 'gridwright/grid';
import type { TowerKind } from '../rules/kinds.ts';

/** The tiles within a range: for each row from the middle one outwards, how far it reaches to either side. */
export type Footprint = readonly number[];

export function footprintOf(range: number, shape: TowerKind['shape'] = 'circle'): Footprint {
  const reaches: number[] = [];
  for (let down = 0; down <= range; down++) {
    reaches.push((shape === 'diamond' ? range - down : Math.sqrt(range * range - down * down)) | 0);
  }
  return reaches;
}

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

  /** Adds to each tile under a footprint. */
  addAround({ x, y }: Cell, footprint: Footprint, amount = 1): void {
    const values = this.#values;
    const width = this.#width;
    const bottom = Math.min(this.#height, y + footprint.length);
    for (let row = Math.max(0, y + 1 - footprint.length); row < bottom; row++) {
      const reach = footprint[Math.abs(row - y)];
      const last = row * width + Math.min(width - 1, x + reach);
      for (let cell = row * width + Math.max(0, x - reach); cell <= last; cell++) {
        values[cell] += amount;
      }
    }
  }

  around({ x, y }: Cell, footprint: Footprint): number {
    const width = this.#width;
    const bottom = Math.min(this.#height, y + footprint.length);
    let sum = 0;
    for (let row = Math.max(0, y + 1 - footprint.length); row < bottom; row++) {
      const reach = footprint[Math.abs(row - y)];
      const last = row * width + Math.min(width - 1, x + reach);
      for (let cell = row * width + Math.max(0, x - reach); cell <= last; cell++) {
        sum += this.#values[cell];
      }
    }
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

  /** Of some tiles, those that have the most and are wanted, the highest first. Nothing does not count. */
  highest(tiles: readonly Cell[], count: number, isWanted: (tile: Cell) => boolean): Cell[] {
    const best: Cell[] = [];
    let least = -Infinity;
    for (const tile of tiles) {
      const value = this.at(tile);
      if (value === 0 || value <= least || !isWanted(tile)) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && this.at(best[place - 1]) < value; place--) best[place] = best[place - 1];
      best[place] = tile;
      if (best.length === count) least = this.at(best[count - 1]);
    }
    return best;
  }
}
