import type { Lattice } from './lattice.ts';

/** More free sides than any box has, however many lines are drawn along the edge. */
const GROUND_SIDES = 100;

/** The lines that are drawn, and what they leave of each box. It knows nothing of players. */
export class Paper {
  readonly lattice: Lattice;
  readonly isDrawn: Uint8Array;
  /** For each box and the ground: how many of its sides are not drawn. */
  readonly freeSides: Uint8Array;
  /** For each box, the sum of the numbers of those sides. Of its last two, one then gives the other. */
  readonly freeSums: Int32Array;
  freeLines: number;
  /** How many boxes lack one side only. */
  takeable = 0;

  constructor(lattice: Lattice) {
    this.lattice = lattice;
    this.isDrawn = new Uint8Array(lattice.lines.length);
    this.freeSides = new Uint8Array(lattice.boxes + 1).fill(4);
    this.freeSides[lattice.ground] = GROUND_SIDES;
    this.freeSums = new Int32Array(lattice.boxes + 1);
    lattice.sidesOf.forEach((line, at) => {
      this.freeSums[at >> 2] += line;
    });
    this.freeLines = lattice.lines.length;
  }

  /** Returns how many boxes the line completes. */
  draw(line: number): number {
    const { boxesOf } = this.lattice;
    const one = --this.freeSides[boxesOf[2 * line]];
    const other = --this.freeSides[boxesOf[2 * line + 1]];
    const completed = Number(one === 0) + Number(other === 0);
    this.takeable += Number(one === 1) + Number(other === 1) - completed;
    this.freeSums[boxesOf[2 * line]] -= line;
    this.freeSums[boxesOf[2 * line + 1]] -= line;
    this.isDrawn[line] = 1;
    this.freeLines--;
    return completed;
  }

  /** Returns how many boxes the line had completed. */
  erase(line: number): number {
    const { boxesOf } = this.lattice;
    const one = this.freeSides[boxesOf[2 * line]]++;
    const other = this.freeSides[boxesOf[2 * line + 1]]++;
    const completed = Number(one === 0) + Number(other === 0);
    this.takeable -= Number(one === 1) + Number(other === 1) - completed;
    this.freeSums[boxesOf[2 * line]] += line;
    this.freeSums[boxesOf[2 * line + 1]] += line;
    this.isDrawn[line] = 0;
    this.freeLines++;
    return completed;
  }

  /** Whether a free line neither takes a box nor gives one its third side. */
  isSafe(line: number): boolean {
    const { boxesOf } = this.lattice;
    return this.freeSides[boxesOf[2 * line]] > 2 && this.freeSides[boxesOf[2 * line + 1]] > 2;
  }

  /** The first free side of a box, other than `except`. There must be one. */
  freeSideOf(box: number, except = -1): number {
    const { sidesOf } = this.lattice;
    let at = 4 * box;
    while (this.isDrawn[sidesOf[at]] || sidesOf[at] === except) at++;
    return sidesOf[at];
  }
}
