import type { BoardRules } from 'gridwright/board';
import { Lattice } from './lattice.ts';
import { Dots } from './position.ts';
import { readLines } from './read-lines.ts';
import type { Size } from './size.ts';
import { NOBODY, type State, scoresOf } from './state.ts';

export const board: BoardRules<Size, State, Dots> = {
  start({ columns, rows }, position = '') {
    const size = { columns, rows };
    const lines = readLines(position, size);
    const owners = Array.from({ length: columns * rows }, () => NOBODY);
    return { size, lines, drawers: lines.map(() => NOBODY), owners, toMove: 0 };
  },
  open: (state) => new Dots(state),
  apply(state, line) {
    const position = new Dots(state);
    position.play(line);
    for (const box of Lattice.of(state.size).boxesOf.subarray(2 * line, 2 * line + 2)) {
      if (position.paper.freeSides[box] === 0) state.owners[box] = state.toMove;
    }
    state.lines.push(line);
    state.drawers.push(state.toMove);
    state.toMove = position.toMove;
  },
  scores: scoresOf,
};
