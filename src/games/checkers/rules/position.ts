import type { Position } from 'gridwright/board';
import { scramble } from 'gridwright/math';
import { WIN } from 'gridwright/search';
import { estimate } from './estimate.ts';
import { jumpers, listJumps, listSteps, steppers } from './generate.ts';
import { jumpsOf, nameOf, originOf, targetOf, victimsOf } from './move.ts';
import { BLACK, CROWNING_ROW, downLeft, upLeft } from './squares.ts';
import { type Layout, MOST_QUIET_MOVES, repeated, type State } from './state.ts';

/** What a move overwrites: the two sides, the kings and the count of quiet moves. */
const UNDO_WORDS = 4;

/**
 * English draughts, for the game and for searches. Repetition counts the game's own past, and not
 * the moves that a search tries: a value then does not depend on the way to its position, and no
 * win is lost by it, as the quickest win repeats nothing.
 */
export class Checkers implements Position {
  readonly mostMoves = 256;
  toMove = 0;
  /** The pieces of the player to move, and of the other. */
  own = 0;
  foes = 0;
  kings = 0;
  quietMoves = 0;
  #undoing = new Int32Array(16 * UNDO_WORDS);
  #top = 0;
  readonly #isThirdTime: boolean;
  readonly #seenTwice: readonly (Layout & { toMove: number })[];

  constructor(state: State) {
    const { layout, toMove, quiet } = state;
    this.toMove = toMove;
    this.own = toMove === BLACK ? layout.black : layout.white;
    this.foes = toMove === BLACK ? layout.white : layout.black;
    this.kings = layout.kings;
    this.quietMoves = quiet.length;
    this.#seenTwice = repeated(state, 2);
    this.#isThirdTime = repeated(state, 3).length > 0;
  }

  get layout(): Layout {
    const { own, foes, kings } = this;
    return this.toMove === BLACK
      ? { black: own, white: foes, kings }
      : { black: foes, white: own, kings };
  }

  /** Why the game is over, if it is. */
  get ending(): 'no-pieces' | 'blocked' | 'repetition' | 'forty-moves' | undefined {
    if (!this.#canMove()) return this.own === 0 ? 'no-pieces' : 'blocked';
    if (this.#isRepeated()) return 'repetition';
    return this.quietMoves >= MOST_QUIET_MOVES ? 'forty-moves' : undefined;
  }

  isOver(): boolean {
    const { toMove, own, foes, quietMoves } = this;
    // Nearly always the last move was no king's and a piece can step left, which is quick to see.
    const steps = (toMove === BLACK ? downLeft(own) : upLeft(own)) & ~(own | foes);
    return (steps === 0 || quietMoves > 0) && this.ending !== undefined;
  }

  moves(into: Int32Array, at: number): number {
    const { toMove, own, foes, kings } = this;
    const pieces = jumpers(toMove, own, foes, kings);
    return pieces === 0
      ? listSteps(toMove, own, foes, kings, into, at)
      : listJumps(toMove, pieces, own, foes, kings, into, at);
  }

  /** Capturing is compulsory. */
  forcing(into: Int32Array, at: number): number {
    const { toMove, own, foes, kings } = this;
    return listJumps(toMove, jumpers(toMove, own, foes, kings), own, foes, kings, into, at);
  }

  play(move: number): number {
    const { own, foes, kings, quietMoves } = this;
    const top = this.#top;
    const undoing = top < this.#undoing.length ? this.#undoing : this.#lengthen();
    undoing[top] = own;
    undoing[top + 1] = foes;
    undoing[top + 2] = kings;
    undoing[top + 3] = quietMoves;
    this.#top = top + UNDO_WORDS;

    const origin = originOf(move);
    const target = targetOf(move);
    const victims = jumpsOf(move) === 0 ? 0 : victimsOf(move);
    const isKing = (kings & origin) !== 0;

    this.own = foes ^ victims;
    this.foes = own ^ origin ^ target;
    this.kings =
      (kings & ~(victims | origin)) | (isKing ? target : target & CROWNING_ROW[this.toMove]);
    this.quietMoves = isKing && victims === 0 ? quietMoves + 1 : 0;
    this.toMove ^= 1;
    return 0;
  }

  undo(): void {
    const undoing = this.#undoing;
    const top = this.#top - UNDO_WORDS;
    this.own = undoing[top];
    this.foes = undoing[top + 1];
    this.kings = undoing[top + 2];
    this.quietMoves = undoing[top + 3];
    this.#top = top;
    this.toMove ^= 1;
  }

  evaluate(): number {
    if (this.isOver()) return this.#canMove() ? 0 : -WIN;
    // A lead fades as the draw comes nearer, which makes the leader get on with it.
    const lead = estimate(this.toMove, this.own, this.foes, this.kings);
    return (lead - (lead * this.quietMoves) / (2 * MOST_QUIET_MOVES)) | 0;
  }

  key(into: Int32Array): void {
    const { own, foes, kings } = this;
    const rest = this.quietMoves * 2 + this.toMove;
    into[0] = scramble(scramble(scramble(scramble(own) + foes) + kings) + rest);
    into[1] = scramble(scramble(scramble(scramble(~rest) + kings) + foes) + own);
  }

  nameOf = nameOf;

  #canMove(): boolean {
    const { toMove, own, foes, kings } = this;
    return (
      steppers(toMove, own, kings, ~(own | foes)) !== 0 || jumpers(toMove, own, foes, kings) !== 0
    );
  }

  #isRepeated(): boolean {
    if (this.#top === 0) return this.#isThirdTime;
    if (this.#seenTwice.length === 0) return false;
    const black = this.toMove === BLACK ? this.own : this.foes;
    for (const seen of this.#seenTwice) {
      const isSameSquares =
        seen.black === black && (seen.black | seen.white) === (this.own | this.foes);
      if (isSameSquares && seen.kings === this.kings && seen.toMove === this.toMove) return true;
    }
    return false;
  }

  #lengthen(): Int32Array {
    const longer = new Int32Array(this.#top * 2);
    longer.set(this.#undoing);
    this.#undoing = longer;
    return longer;
  }
}
