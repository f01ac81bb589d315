import type { Grid } from './grid.ts';
import { HEADING_X, HEADING_Y } from './headings.ts';
import { onwardHeadings } from './onward.ts';

/**
 * A grid as it is met by running along one straight heading: its rows or columns laid end to end,
 * with a bit set wherever a run must stop, at a wall or a turning. A run crosses 32 cells at a time.
 */
export class Lane {
  readonly #grid: Grid;
  readonly #heading: number;
  readonly #stops: Int32Array;
  readonly #origin: number;
  readonly #strideX: number;
  readonly #strideY: number;

  constructor(grid: Grid, heading: number) {
    const { width, height } = grid;
    const sign = HEADING_X[heading] + HEADING_Y[heading];
    const isAlongRows = HEADING_Y[heading] === 0;
    this.#grid = grid;
    this.#heading = heading;
    this.#stops = new Int32Array(Math.ceil((width * height) / 32));
    this.#origin = sign > 0 ? 0 : width * height - 1;
    this.#strideX = isAlongRows ? sign : sign * height;
    this.#strideY = isAlongRows ? sign * width : sign;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.renew(x, y);
    }
  }

  /** Where a cell lies on the lane. Each step along the heading adds 1. */
  position(x: number, y: number): number {
    return this.#origin + x * this.#strideX + y * this.#strideY;
  }

  /** The first stop beyond a position whose cell has an exit along the heading. */
  nextStop(position: number): number {
    const first = position + 1;
    let word = first >> 5;
    let stops = this.#stops[word] & (-1 << (first & 31));
    // The edge of the map is a stop, so this ends within the row or column.
    while (stops === 0) stops = this.#stops[++word];
    return (word << 5) + 31 - Math.clz32(stops & -stops);
  }

  /** Brings a cell's bit into line with its exits. */
  renew(x: number, y: number): void {
    const { exits, width } = this.#grid;
    const goesOnlyAhead =
      onwardHeadings(this.#heading, exits[y * width + x]) === 1 << this.#heading;
    const position = this.position(x, y);
    const bit = 1 << (position & 31);
    if (goesOnlyAhead) this.#stops[position >> 5] &= ~bit;
    else this.#stops[position >> 5] |= bit;
  }
}
