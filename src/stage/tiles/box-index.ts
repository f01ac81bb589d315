import { type Box, overlaps } from '../../math/index.ts';
import { squaresIn } from './boxes.ts';

/** A box of more squares across than this is not taken square by square. */
const WIDEST = 24;
/** Beyond this, a square's number could no longer be counted up by one. */
const FARTHEST = 2 ** 40;

/** Finds the things that overlap a box, at a cost that follows the box and not their number. */
export class BoxIndex<Thing extends { readonly box: Box }> {
  readonly #things: readonly Thing[];
  readonly #size: number;
  readonly #squares = new Map<string, number[]>();
  readonly #large: number[] = [];

  /** @param size of the squares into which the things are sorted. */
  constructor(things: readonly Thing[], size: number) {
    this.#things = things;
    this.#size = size;
    things.forEach(({ box }, at) => {
      if (this.#isSmall(box)) this.#file(box, at);
      else this.#large.push(at);
    });
  }

  /** In the order in which they were given. */
  within(box: Box): Thing[] {
    if (!this.#isSmall(box)) return this.#things.filter((thing) => overlaps(thing.box, box));
    const near = new Set(this.#large);
    for (const { x, y } of squaresIn(box, this.#size)) {
      for (const at of this.#squares.get(`${x},${y}`) ?? []) near.add(at);
    }
    return [...near]
      .sort((a, b) => a - b)
      .map((at) => this.#things[at])
      .filter((thing) => overlaps(thing.box, box));
  }

  #isSmall({ x, y, width, height }: Box): boolean {
    return Math.abs(x) + Math.abs(y) < FARTHEST && Math.max(width, height) <= WIDEST * this.#size;
  }

  #file(box: Box, at: number): void {
    for (const { x, y } of squaresIn(box, this.#size)) {
      const square = this.#squares.get(`${x},${y}`);
      if (square) square.push(at);
      else this.#squares.set(`${x},${y}`, [at]);
    }
  }
}
