import type { Position } from 'gridwright/board';
import { Lattice } from './lattice.ts';
import { Paper } from './paper.ts';
import { Skeleton } from './skeleton.ts';
import { type State, scoresOf } from './state.ts';
import { Theory } from './theory.ts';

/** Dots and Boxes, for the game and for searches. A move is the number of a line. */
export class Dots implements Position {
  readonly mostMoves: number;
  readonly isOrdered = true;
  readonly paper: Paper;
  readonly theory: Theory;
  toMove: number;
  lead: number;
  readonly #skeleton: Skeleton;

  constructor(state: State) {
    const scores = scoresOf(state);
    this.paper = new Paper(Lattice.of(state.size));
    this.theory = new Theory(this.paper);
    this.#skeleton = new Skeleton(this.paper);
    this.mostMoves = this.paper.freeLines;
    this.toMove = state.toMove;
    this.lead = scores[state.toMove] - scores[1 - state.toMove];
    for (const line of state.lines) this.paper.draw(line);
  }

  get movesLeft(): number {
    return this.paper.freeLines;
  }

  isOver(): boolean {
    return this.paper.freeLines === 0;
  }

  moves(into: Int32Array, at: number): number {
    const { isDrawn } = this.paper;
    let end = at;
    for (let line = 0; line < isDrawn.length; line++) if (!isDrawn[line]) into[end++] = line;
    return end;
  }

  promising(into: Int32Array, at: number): number {
    return this.theory.worthTrying(into, at);
  }

  forcing(into: Int32Array, at: number): number {
    return this.theory.endgame(into, at);
  }

  play(line: number): number {
    const completed = this.paper.draw(line);
    if (completed === 0) this.#passTurn();
    this.lead += completed;
    return completed;
  }

  undo(line: number): void {
    const completed = this.paper.erase(line);
    if (completed === 0) this.#passTurn();
    this.lead -= completed;
  }

  /** While safe lines are left, nothing short of searching tells who will run out of them. */
  evaluate(): number {
    return 0;
  }

  /** The boxes still to come depend on the lines alone, and not on who is to move. */
  key(into: Int32Array): void {
    this.#skeleton.key(into);
  }

  nameOf(line: number): string {
    return this.paper.lattice.lines[line].name;
  }

  #passTurn(): void {
    this.toMove ^= 1;
    this.lead = 0 - this.lead;
  }
}
