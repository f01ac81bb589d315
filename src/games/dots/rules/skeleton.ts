import { scramble } from 'gridwright/math';
import type { Paper } from './paper.ts';

/** How often a joint's label takes in those of its neighbours. More would part few others. */
const ROUNDS = 3;

/**
 * All that the rest of a game depends on: the joints, which are the open boxes that do not have two
 * free sides, and the lengths of the runs between them and the ground. Where on the paper these lie
 * does not matter, so mirrored and turned positions share a key, and so do a great many others.
 */
export class Skeleton {
  readonly #paper: Paper;
  readonly #joints: Uint8Array;
  #jointCount = 0;
  /** Three numbers for each run: its two ends, and its lines, which are negative for a loop. */
  readonly #runs: Int32Array;
  #runsEnd = 0;
  /** For each line, the last look that followed it. */
  readonly #followed: Int32Array;
  #look = 0;
  /** For each box, and for the ground. */
  readonly #labels: Int32Array;
  readonly #heard: Int32Array;

  constructor(paper: Paper) {
    const { boxes, lines } = paper.lattice;
    this.#paper = paper;
    this.#joints = new Uint8Array(boxes + 1);
    this.#runs = new Int32Array(3 * lines.length);
    this.#followed = new Int32Array(lines.length);
    this.#labels = new Int32Array(boxes + 1);
    this.#heard = new Int32Array(boxes + 1);
  }

  /** Each joint has a label of its own, so the runs, named by their ends, describe the whole. */
  key(into: Int32Array): void {
    this.#trace();
    this.#label();
    const runs = this.#runs;
    const labels = this.#labels;
    let low = 0;
    let high = 0;
    for (let at = 0; at < this.#runsEnd; at += 3) {
      const one = labels[runs[at]];
      const other = labels[runs[at + 1]];
      // These are the same from either end.
      const sum = (one + other + Math.imul(runs[at + 2], 0x2c1b3c6d)) | 0;
      const product = (Math.imul(one, other) + Math.imul(runs[at + 2], 0x297a2d39)) | 0;
      low = (low + scramble(sum + stir(product))) | 0;
      high = (high + scramble(product + stir(sum))) | 0;
    }
    into[0] = low;
    into[1] = high;
  }

  #trace(): void {
    const { freeSides, isDrawn, lattice, freeLines } = this.#paper;
    const { boxesOf, ground } = lattice;
    const followed = this.#followed;
    const look = ++this.#look;
    let joints = 0;
    for (let box = 0; box < ground; box++) {
      this.#joints[joints] = box;
      // Counts a box unless it has 0 or 2 free sides, and no branch has to be guessed.
      joints += (0b11010 >> freeSides[box]) & 1;
    }
    this.#jointCount = joints;
    this.#runsEnd = 0;

    let left = freeLines;
    for (let line = 0; line < isDrawn.length; line++) {
      if (isDrawn[line] === 1 || followed[line] === look) continue;
      const one = boxesOf[2 * line];
      const other = boxesOf[2 * line + 1];
      if (freeSides[one] !== 2) left -= this.#follow(one, line, other);
      else if (freeSides[other] !== 2) left -= this.#follow(other, line, one);
    }
    // What is left has no end.
    for (let line = 0; left > 0; line++) {
      if (isDrawn[line] === 1 || followed[line] === look) continue;
      left -= this.#follow(boxesOf[2 * line], line, boxesOf[2 * line + 1]);
    }
  }

  /** Lists the run that leaves a box by a line for the next, and returns how many lines it has. */
  #follow(start: number, side: number, next: number): number {
    const { freeSides, freeSums, lattice } = this.#paper;
    let lines = 1;
    let line = side;
    let box = next;
    for (; freeSides[box] === 2 && box !== start; lines++) {
      line = freeSums[box] - line;
      box = lattice.beyond(line, box);
      this.#followed[line] = this.#look;
    }
    this.#followed[side] = this.#look;
    const isLoop = freeSides[start] === 2;
    const end = this.#runsEnd;
    this.#runs[end] = isLoop ? lattice.ground : start;
    this.#runs[end + 1] = isLoop ? lattice.ground : box;
    this.#runs[end + 2] = isLoop ? -lines : lines;
    this.#runsEnd = end + 3;
    return lines;
  }

  /** Labels each joint by what surrounds it. Those that are still alike are told apart by their order. */
  #label(): void {
    const joints = this.#joints;
    const runs = this.#runs;
    const labels = this.#labels;
    const heard = this.#heard;
    const count = this.#jointCount;
    for (let at = 0; at < count; at++) labels[joints[at]] = this.#paper.freeSides[joints[at]];
    for (let round = 0; round < ROUNDS; round++) {
      for (let at = 0; at < count; at++) heard[joints[at]] = labels[joints[at]];
      for (let at = 0; at < this.#runsEnd; at += 3) {
        const length = runs[at + 2] << 8;
        heard[runs[at]] += stir(labels[runs[at + 1]] + length);
        heard[runs[at + 1]] += stir(labels[runs[at]] + length);
      }
      for (let at = 0; at < count; at++) labels[joints[at]] = heard[joints[at]];
    }
    for (let at = 0; at < count; at++) {
      // The ground's label is 0, and no joint's may be.
      let label = labels[joints[at]] | 1;
      for (let before = 0; before < at; before++) {
        if (labels[joints[before]] !== label) continue;
        label = (label + 2) | 0;
        before = -1;
      }
      labels[joints[at]] = label;
    }
  }
}

/** Like `scramble` it loses no bit, but it is cheaper and mixes less. */
function stir(word: number): number {
  const mixed = Math.imul(word, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
