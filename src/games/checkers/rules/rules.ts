import type { BoardRules } from 'gridwright/board';
import { readFen, START } from './fen.ts';
import { jumpsOf } from './move.ts';
import { Checkers } from './position.ts';
import type { State } from './state.ts';

export const board: BoardRules<object, State, Checkers> = {
  start: (_data, position = START) => readFen(position),
  open: (state) => new Checkers(state),
  apply(state, move) {
    const position = new Checkers(state);
    position.play(move);
    state.taken[state.toMove] += jumpsOf(move);
    state.quiet = position.quietMoves > 0 ? [...state.quiet, state.layout] : [];
    state.layout = position.layout;
    state.toMove = position.toMove;
  },
  scores: ({ taken }) => [...taken],
};
