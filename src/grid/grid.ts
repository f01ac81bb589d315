import { type Cell, indexOfCell, OFF_MAP } from './cell.ts';
import { HEADING_X, HEADING_Y, NO_HEADING } from './headings.ts';

const LONGEST_SIDE = 4096;

/** @internal What an algorithm keeps with a grid from one call to the next. */
export interface GridCache {
  /** Called for each cell whose exits `setOpen` may have changed. */
  renew(x: number, y: number): void;
}

/**
 * A map of open and closed cells. A step goes to any of the eight neighbours that is open, and a
 * diagonal step also needs both cells beside it open.
 *
 * @example
 * const rows = ['..#', '...'];
 * const grid = Grid.from(3, 2, (x, y) => rows[y][x] === '.');
 * grid.setOpen(0, 1, false);
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  /**
   * @internal For each cell, the set of headings by which a step may leave it. Searches read
   * nothing else, so they need no test for edges or corners.
   */
  readonly exits: Uint8Array;
  /** 1 for an open cell, inside a closed border one cell wide. */
  readonly #bordered: Uint8Array;
  readonly #caches = new Map<unknown, GridCache>();

  private constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.exits = new Uint8Array(width * height);
    this.#bordered = new Uint8Array((width + 2) * (height + 2));
  }

  /** Makes a grid of up to 4,096 × 4,096 cells, asking `isOpen` once about each. */
  static from(width: number, height: number, isOpen: (x: number, y: number) => boolean): Grid {
    if (!isSide(width) || !isSide(height)) {
      throw new RangeError(
        `A grid's sides must be whole numbers from 1 to ${LONGEST_SIDE}, not ${width} × ${height}.`,
      );
    }
    const grid = new Grid(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) grid.#store(x, y, isOpen(x, y));
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) grid.#renewExits(x, y);
    }
    return grid;
  }

  /** Whether a cell can be walked on. None off the map can. */
  isOpen(x: number, y: number): boolean {
    return indexOfCell(this, x, y) !== OFF_MAP && this.#load(x, y) === 1;
  }

  /** Opens or closes a cell, in constant time. Fields and chokepoints found earlier stay as they are. */
  setOpen(x: number, y: number, open: boolean): void {
    if (indexOfCell(this, x, y) === OFF_MAP) {
      throw new RangeError(`(${x}, ${y}) is off the ${this.width} × ${this.height} grid.`);
    }
    this.#store(x, y, open);
    for (let nearY = y - 1; nearY <= y + 1; nearY++) {
      for (let nearX = x - 1; nearX <= x + 1; nearX++) {
        if (indexOfCell(this, nearX, nearY) === OFF_MAP) continue;
        this.#renewExits(nearX, nearY);
        for (const cache of this.#caches.values()) cache.renew(nearX, nearY);
      }
    }
  }

  /** @internal The indices of those of the cells that are open, each once. */
  openIndices(cells: readonly Cell[]): number[] {
    const open = cells.filter(({ x, y }) => this.isOpen(x, y));
    return [...new Set(open.map(({ x, y }) => y * this.width + x))];
  }

  /** @internal This grid's one cache of a kind, made when first asked for. */
  cache<Cache extends GridCache>(Kind: new (grid: Grid) => Cache): Cache {
    const kept = this.#caches.get(Kind);
    if (kept instanceof Kind) return kept;
    const made = new Kind(this);
    this.#caches.set(Kind, made);
    return made;
  }

  #load(x: number, y: number): number {
    return this.#bordered[(y + 1) * (this.width + 2) + x + 1];
  }

  #store(x: number, y: number, open: boolean): void {
    this.#bordered[(y + 1) * (this.width + 2) + x + 1] = open ? 1 : 0;
  }

  #renewExits(x: number, y: number): void {
    let exits = 0;
    if (this.#load(x, y) === 1) {
      for (let heading = 0; heading < NO_HEADING; heading++) {
        const toX = x + HEADING_X[heading];
        const toY = y + HEADING_Y[heading];
        exits |= (this.#load(toX, toY) & this.#load(toX, y) & this.#load(x, toY)) << heading;
      }
    }
    this.exits[y * this.width + x] = exits;
  }
}

function isSide(length: number): boolean {
  return Number.isInteger(length) && length >= 1 && length <= LONGEST_SIDE;
}
