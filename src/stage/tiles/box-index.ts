import { type Box, overlaps } from '../../math/index.ts';
import { squaresIn } from './boxes.ts';

/** A thing more squares across than this is kept apart, and tried at every look-up. */
const WIDEST = 8;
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
      const isNear = Math.abs(box.x) + Math.abs(box.y) < FARTHEST;
      if (isNear && Math.max(box.width, box.height) <= WIDEST * size) this.#file(box, at);
      else this.#large.push(at);
    });
  }

  /** In the order in which they were given. */
  within(box: Box): Thing[] {
    const near = new Set(this.#large);
    for (const { x, y } of squaresIn(box, this.#size)) {
      for (const at of this.#squares.get(`${x},${y}`) ?? []) near.add(at);
    }
    return [...near]
      .sort((a, b) => a - b)
      .map((at) => this.#things[at])
      .filter((thing) => overlaps(thing.box, box));
  }

  #file(box: Box, at: number): void {
    for (const { x, y } of squaresIn(box, this.#size)) {
      const square = this.#squares.get(`${x},${y}`);
      if (square) square.push(at);
      else this.#squares.set(`${x},${y}`, [at]);
    }
  }
}
