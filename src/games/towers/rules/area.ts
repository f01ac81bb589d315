import type { Cell } from 'gridwright/grid';

/** Listing the tiles of an area larger than this would cost more than it saves. */
export const MOST_LISTED = 1024;

/** A circle, with the tiles that it may touch. Those of a tower are worked out once, not each tick. */
export class Area {
  x = 0;
  y = 0;
  radius = 0;
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  readonly #width: number;
  readonly #height: number;

  /** On a map of this size. */
  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  around(x: number, y: number, radius: number): this {
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.left = Math.max(0, (x - radius) | 0);
    this.right = Math.min(this.#width - 1, (x + radius) | 0);
    this.top = Math.max(0, (y - radius) | 0);
    this.bottom = Math.min(this.#height - 1, (y + radius) | 0);
    return this;
  }

  /** In tiles, of the square around it. */
  get size(): number {
    return (this.right - this.left + 1) * (this.bottom - this.top + 1);
  }

  /** Those with any point inside it. */
  tiles(): Cell[] {
    const tiles: Cell[] = [];
    for (let y = this.top; y <= this.bottom; y++) {
      for (let x = this.left; x <= this.right; x++) {
        const dx = Math.max(0, x - this.x, this.x - (x + 1));
        const dy = Math.max(0, y - this.y, this.y - (y + 1));
        if (dx * dx + dy * dy <= this.radius * this.radius) tiles.push({ x, y });
      }
    }
    return tiles;
  }
}
