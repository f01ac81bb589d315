import { Chains, LONG } from './chains.ts';
import type { Paper } from './paper.ts';

// Each run that stands alone is one of these. Of each, only the shortest is worth opening.
const SHORT_CHAIN = 0;
const LONG_CHAIN = 1;
const LOOP = 2;

/**
 * What is known of the game: which lines are worth trying. The theory is Berlekamp's; see
 * docs/board-games.md. Each method writes lines from `at` on, and returns the index after the last.
 */
export class Theory {
  readonly #paper: Paper;
  readonly #chains: Chains;
  readonly #costs: Uint8Array;
  readonly #shortest = new Int16Array(3);

  constructor(paper: Paper) {
    this.#paper = paper;
    this.#chains = new Chains(paper);
    this.#costs = new Uint8Array(paper.lattice.boxes);
  }

  /** Lines among which there is always a best one. */
  worthTrying(into: Int32Array, at: number): number {
    if (this.#paper.takeable > 0) return this.#takings(into, at);
    return this.#sacrifices(into, this.safeLines(into, at));
  }

  /** The usual way to the end once no line is safe: take or decline, and open the cheapest run. */
  endgame(into: Int32Array, at: number): number {
    if (this.#paper.takeable > 0) return this.#takings(into, at);
    if (this.safeLines(into, at) > at) return at;
    return Math.min(at + 1, this.#sacrifices(into, at));
  }

  /** A corner's two outer sides do the same, so only one of them is listed. */
  safeLines(into: Int32Array, at: number): number {
    const paper = this.#paper;
    const { centreFirst, twinOf } = paper.lattice;
    let end = at;
    for (let rank = 0; rank < centreFirst.length; rank++) {
      const line = centreFirst[rank];
      if (paper.isDrawn[line] || !paper.isSafe(line)) continue;
      if (twinOf[line] === line || paper.isDrawn[twinOf[line]]) into[end++] = line;
    }
    return end;
  }

  /**
   * Taking a box is never wrong, but for the last two of a chain and the last four of a loop:
   * leaving those makes the other player open the next run. One such chance is enough to keep.
   */
  #takings(into: Int32Array, at: number): number {
    const paper = this.#paper;
    const { freeSides, lattice } = paper;
    let end = at;
    let decline = -1;
    let loop = -1;
    let pairAlone = -1;
    for (let box = 0, left = paper.takeable; left > 0; box++) {
      if (freeSides[box] !== 1) continue;
      left--;
      const first = paper.freeSideOf(box);
      const second = lattice.beyond(first, box);
      if (freeSides[second] !== 2) return only(first, into, at);

      const middle = paper.freeSideOf(second, first);
      const third = lattice.beyond(middle, second);
      if (freeSides[third] <= 2) {
        const fourth =
          freeSides[third] === 2 && lattice.beyond(paper.freeSideOf(third, middle), third);
        if (fourth === false || freeSides[fourth] !== 1) return only(first, into, at);
        // A loop's last four are met from both ends.
        if (fourth < box) continue;
        loop = first;
      } else if (third === lattice.ground) pairAlone = first;
      into[end++] = first;
      decline = middle;
    }

    if (end === at + 1) {
      into[end] = decline;
      return end + 1;
    }
    // A loop costs more to leave than a pair. And a pair at a joint can turn into a loop as the
    // others are taken, so only one that stands alone is sure to keep.
    if (loop >= 0) return only(loop, into, at);
    return pairAlone < 0 ? end : only(into[into[at] === pairAlone ? at + 1 : at], into, at);
  }

  /** One line of each run, the cheapest first. */
  #sacrifices(into: Int32Array, at: number): number {
    const { count, lengths, openings, isLoop, isAlone } = this.#chains.find();
    const costs = this.#costs;
    const shortest = this.#shortest;
    shortest[SHORT_CHAIN] = shortest[LONG_CHAIN] = shortest[LOOP] = -1;
    for (let run = 0; run < count; run++) {
      const kind = this.#kindOf(run);
      const isShorter = shortest[kind] < 0 || lengths[run] < lengths[shortest[kind]];
      if (isAlone[run] && isShorter) shortest[kind] = run;
    }

    let listed = 0;
    for (let run = 0; run < count; run++) {
      if (isAlone[run] && shortest[this.#kindOf(run)] !== run) continue;
      // Keeping control costs two more boxes in a loop, which makes it that much cheaper to open.
      const cost = 2 * lengths[run] - 3 * isLoop[run];
      let place = listed++;
      for (; place > 0 && costs[place - 1] > cost; place--) {
        costs[place] = costs[place - 1];
        into[at + place] = into[at + place - 1];
      }
      costs[place] = cost;
      into[at + place] = openings[run];
    }
    return at + listed;
  }

  #kindOf(run: number): number {
    const { isLoop, lengths } = this.#chains;
    return isLoop[run] ? LOOP : lengths[run] >= LONG ? LONG_CHAIN : SHORT_CHAIN;
  }
}

function only(line: number, into: Int32Array, at: number): number {
  into[at] = line;
  return at + 1;
}
