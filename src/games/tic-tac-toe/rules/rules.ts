import type { BoardRules, Position } from 'gridwright/board';
import { scramble } from 'gridwright/math';
import { WIN } from 'gridwright/search';
import { readMarks } from './read-marks.ts';
import { FULL, hasLine, type State } from './state.ts';

export class TicTacToe implements Position {
  readonly mostMoves = 9;
  readonly movesLeft = 9;
  readonly marks: [number, number];
  toMove: number;

  constructor({ marks, toMove }: State) {
    this.marks = [...marks];
    this.toMove = toMove;
  }

  isOver(): boolean {
    return hasLine(this.marks[1 - this.toMove]) || (this.marks[0] | this.marks[1]) === FULL;
  }

  moves(into: Int32Array, at: number): number {
    const taken = this.marks[0] | this.marks[1];
    let end = at;
    for (let cell = 0; cell < 9; cell++) if (!(taken & (1 << cell))) into[end++] = cell;
    return end;
  }

  play(cell: number): number {
    this.marks[this.toMove] ^= 1 << cell;
    this.toMove = 1 - this.toMove;
    return 0;
  }

  undo(cell: number): void {
    this.toMove = 1 - this.toMove;
    this.marks[this.toMove] ^= 1 << cell;
  }

  evaluate(): number {
    return hasLine(this.marks[1 - this.toMove]) ? -WIN : 0;
  }

  key(into: Int32Array): void {
    into.fill(scramble((this.marks[0] << 9) | this.marks[1]));
  }

  nameOf = String;
}

export const board: BoardRules<object, State, TicTacToe> = {
  start: (_data, position = '.........') => readMarks(position),
  open: (state) => new TicTacToe(state),
  apply(state, cell) {
    state.marks[state.toMove] |= 1 << cell;
    state.toMove = 1 - state.toMove;
  },
  scores: ({ marks }) => [Number(hasLine(marks[0])), Number(hasLine(marks[1]))],
};
