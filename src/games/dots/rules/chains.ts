import type { Paper } from './paper.ts';

/** From this length on, whoever takes a chain can leave its last two boxes, and so keep control. */
export const LONG = 3;

/**
 * Finds the chains and loops of a paper on which no box can be taken: the runs of boxes that have
 * two free sides each. Drawing any line of a run gives all of it away.
 */
export class Chains {
  count = 0;
  readonly lengths: Uint8Array;
  /** The line to open each with. For two boxes it is the middle one, which cannot be declined. */
  readonly openings: Uint8Array;
  readonly isLoop: Uint8Array;
  /** It touches no other box, so that taking it changes nothing else. */
  readonly isAlone: Uint8Array;
  /** For each box, 1 more than the number of its run, or 0. */
  readonly runOf: Uint8Array;
  readonly #paper: Paper;
  #length = 0;

  constructor(paper: Paper) {
    const { boxes } = paper.lattice;
    this.#paper = paper;
    this.lengths = new Uint8Array(boxes);
    this.openings = new Uint8Array(boxes);
    this.isLoop = new Uint8Array(boxes);
    this.isAlone = new Uint8Array(boxes);
    this.runOf = new Uint8Array(boxes + 1);
  }

  /** Looks at the paper as it is now. */
  find(): this {
    const paper = this.#paper;
    const { freeSides, lattice } = paper;
    // For so few, a loop is quicker than a call of `fill`.
    for (let box = 0; box < lattice.boxes; box++) this.runOf[box] = 0;
    this.count = 0;
    for (let box = 0; box < lattice.boxes; box++) {
      if (freeSides[box] !== 2 || this.runOf[box] !== 0) continue;
      const run = this.count++;
      const oneWay = paper.freeSideOf(box);
      const otherWay = paper.freeSums[box] - oneWay;
      this.runOf[box] = this.count;
      this.#length = 1;
      const oneEnd = this.#follow(box, oneWay);
      const goesOneWay = this.#length > 1;
      const isLoop = oneEnd === box;
      const otherEnd = isLoop ? box : this.#follow(box, otherWay);

      this.lengths[run] = this.#length;
      this.openings[run] = goesOneWay ? oneWay : otherWay;
      this.isLoop[run] = Number(isLoop);
      this.isAlone[run] = Number(isLoop || (oneEnd === lattice.ground && otherEnd === oneEnd));
    }
    return this;
  }

  /** Goes along a run, and returns where it ends: at the ground, at a joint, or back at its start. */
  #follow(start: number, side: number): number {
    const paper = this.#paper;
    let line = side;
    let box = paper.lattice.beyond(line, start);
    while (paper.freeSides[box] === 2 && box !== start) {
      this.runOf[box] = this.count;
      this.#length++;
      line = paper.freeSums[box] - line;
      box = paper.lattice.beyond(line, box);
    }
    return box;
  }
}
