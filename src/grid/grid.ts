import { type Cell, indexOfCell, OFF_MAP } from './cell.ts';
import { HEADING_X, HEADING_Y, NO_HEADING } from './headings.ts';

const LONGEST_SIDE = 4096;

/** A map of open and closed cells. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** @internal For each cell, the set of headings by which a step may leave it. */
  readonly exits: Uint8Array;
  readonly #open: Uint8Array;

  private constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.exits = new Uint8Array(width * height);
    this.#open = new Uint8Array(width * height);
  }

  static from(width: number, height: number, isOpen: (x: number, y: number) => boolean): Grid {
    if (![width, height].every((n) => Number.isInteger(n) && n >= 1 && n <= LONGEST_SIDE)) {
      throw new RangeError(
        `A grid's sides must be whole numbers from 1 to ${LONGEST_SIDE}, not ${width} × ${height}.`,
      );
    }
    const grid = new Grid(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (isOpen(x, y)) grid.setOpen(x, y, true);
    }
    return grid;
  }

  isOpen(x: number, y: number): boolean {
    const index = indexOfCell(this, x, y);
    return index !== OFF_MAP && this.#open[index] === 1;
  }

  setOpen(x: number, y: number, open: boolean): void {
    const index = indexOfCell(this, x, y);
    if (index === OFF_MAP) {
      throw new RangeError(`(${x}, ${y}) is off the ${this.width} × ${this.height} grid.`);
    }
    this.#open[index] = open ? 1 : 0;
    for (let heading = 0; heading <= NO_HEADING; heading++) {
      this.#renewExits(x + HEADING_X[heading], y + HEADING_Y[heading]);
    }
  }

  /** @internal The indices of those of the cells that are open, each once. */
  openIndices(cells: readonly Cell[]): number[] {
    const open = cells.filter(({ x, y }) => this.isOpen(x, y));
    return [...new Set(open.map(({ x, y }) => y * this.width + x))];
  }

  #renewExits(x: number, y: number): void {
    const index = indexOfCell(this, x, y);
    if (index === OFF_MAP) return;
    let exits = 0;
    for (let heading = 0; heading < NO_HEADING && this.isOpen(x, y); heading++) {
      const toX = x + HEADING_X[heading];
      const toY = y + HEADING_Y[heading];
      if (this.isOpen(toX, toY) && this.isOpen(toX, y) && this.isOpen(x, toY)) {
        exits |= 1 << heading;
      }
    }
    this.exits[index] = exits;
  }
}
