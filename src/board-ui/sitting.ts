import { batch, type Signal, signal } from '@preact/signals';
import type { BoardPlay } from '../board/index.ts';
import type { Hint } from '../board/internal.ts';
import { rerunWhole, seekMove } from './playhead.ts';
import { Review } from './review.ts';
import { type Seat, type SeatedPlay, strengthOf } from './seats.ts';
import { type Shown, shownOf } from './shown.ts';
import { TableSounds } from './table-sounds.ts';
import type { Venue } from './venue.ts';

/** How long a move that no person makes waits, so that it can be followed. */
const PAUSE_MS = { computer: 700, replay: 1100, sameTurn: 300 };

/**
 * A game at the table: it moves the match's playhead as the people ask, and has the computer
 * answer. Whatever is being worked out for one position is dropped when the position changes.
 */
export class Sitting implements SeatedPlay {
  readonly play: BoardPlay;
  readonly seats: readonly Seat[];
  /** Nobody may move: the game plays itself, while `isRunning`. */
  readonly isReplay: boolean;
  readonly shown: Signal<Shown>;
  readonly hint: Signal<Hint | 'sought' | undefined> = signal(undefined);
  readonly review: Signal<Review | undefined> = signal(undefined);
  readonly isRunning: Signal<boolean> = signal(false);
  /** Another tab has taken the game over. */
  readonly isHalted: Signal<boolean> = signal(false);
  /** The game was seen to its end, or only opened for a review. Looking back does not reopen it. */
  readonly isSettled: Signal<boolean> = signal(false);

  readonly #venue: Venue;
  readonly #sounds: TableSounds;
  readonly #lifetime: AbortSignal;
  #position = new AbortController();
  #reviewing = new AbortController();
  #lastReview: Review | undefined;
  #endVisit: (() => void) | undefined;

  constructor(venue: Venue, { play, seats }: SeatedPlay, lifetime: AbortSignal, isReplay = false) {
    this.play = play;
    this.seats = seats;
    this.isReplay = isReplay;
    this.#venue = venue;
    this.#lifetime = lifetime;
    this.shown = signal(this.#look());
    this.isRunning.value = isReplay;
    this.#sounds = new TableSounds(venue, { play, seats }, lifetime);
    lifetime.addEventListener('abort', () => {
      this.#position.abort();
      this.#reviewing.abort();
    });
    this.#arrive();
  }

  get canPlay(): boolean {
    return this.#isLive && !strengthOf(this.seats[this.shown.value.toMove]);
  }

  /** The computer leaves the past alone: a move there would throw away all that came after. */
  get isThinking(): boolean {
    const { at, turns } = this.shown.value;
    return this.#isLive && !this.canPlay && at === turns.length;
  }

  get canUndo(): boolean {
    return this.#personsLastTurn >= 0;
  }

  move(move: string): void {
    if (this.canPlay) this.#submit(move);
  }

  /** Goes back to just before a person's last move. */
  undo(): void {
    if (!this.canUndo) return;
    this.#venue.sound('undo');
    seekMove(this.play, this.#personsLastTurn);
    this.#arrive({ reopens: true });
  }

  /** Plays the next move again, and the computer's answers to it. */
  redo(): void {
    const { turns, at } = this.shown.value;
    const next = turns.findIndex((turn, index) => index > at && this.#isPersons(turn));
    if (at < turns.length) this.#playTo(next < 0 ? turns.length : next);
  }

  /** Shows the position after some moves. */
  show(moves: number): void {
    const { turns, at } = this.shown.value;
    if (moves < 0 || moves > turns.length) return;
    this.isRunning.value = false;
    if (moves === at + 1) this.#playTo(moves);
    else {
      seekMove(this.play, moves);
      this.#arrive();
    }
  }

  /** Gives up the moves that lie ahead. */
  playOn(): void {
    this.#reviewing.abort();
    this.#lastReview = undefined;
    this.#endVisit = undefined;
    this.play.match.branch();
    batch(() => {
      this.review.value = undefined;
      this.#arrive({ reopens: true });
    });
  }

  /** Starts or pauses a replay. One that has ended starts again. */
  run(isRunning: boolean): void {
    const { at, turns } = this.shown.value;
    if (isRunning && at === turns.length) seekMove(this.play, 0);
    this.isRunning.value = isRunning;
    this.#arrive();
  }

  askForHint(): void {
    if (!this.canPlay || this.hint.value) return;
    const { signal } = this.#position;
    this.hint.value = 'sought';
    this.#await(this.#venue.coach.hint(this.shown.value.state, signal), signal, (hint) => {
      this.hint.value = hint;
      this.#venue.sound('hint');
    });
  }

  openReview(): void {
    if (this.review.value) return;
    this.#lastReview ??= new Review(rerunWhole(this.play));
    this.review.value = this.#lastReview;
    this.show(this.shown.value.turns.length);
    this.#reviewing = new AbortController();
    const { signal } = this.#reviewing;
    const lookedAt = () => this.shown.peek().at;
    this.#await(this.#lastReview.judge(this.#venue.coach, lookedAt, signal), signal, () => {});
  }

  /** Opens the game for its review alone. Only playing on makes it the game under way. */
  visit(onEnd: () => void): void {
    this.#endVisit = onEnd;
    this.isSettled.value = true;
    this.openReview();
  }

  closeReview(): void {
    if (this.#endVisit) {
      this.#endVisit();
      return;
    }
    this.#reviewing.abort();
    seekMove(this.play, this.shown.value.turns.length);
    batch(() => {
      this.review.value = undefined;
      this.#arrive();
    });
  }

  halt(): void {
    this.#position.abort();
    this.isHalted.value = true;
  }

  /** The play with every move of its list, wherever the playhead stands. */
  toShare(): BoardPlay {
    const match = rerunWhole(this.play);
    match.seek(match.end);
    return { ...this.play, match };
  }

  get #isLive(): boolean {
    const isHeld = this.isReplay || this.isHalted.value || this.review.value;
    return !isHeld && !this.shown.value.outcome;
  }

  get #personsLastTurn(): number {
    const { turns, at } = this.shown.value;
    return turns.slice(0, at).findLastIndex((turn) => this.#isPersons(turn));
  }

  #isPersons({ player }: { player: number }): boolean {
    return !strengthOf(this.seats[player]);
  }

  #look(before?: unknown): Shown {
    const scores = this.#venue.parts.game.board.scores(this.play.match.state);
    return shownOf(this.play, scores, before);
  }

  #submit(move: string): void {
    const before = this.shown.value.state;
    const refusal = this.play.match.submit({ type: 'move', move });
    if (refusal !== undefined) throw new Error(`The move "${move}" was refused as ${refusal}.`);
    this.#lastReview = undefined;
    this.#arrive({ before, reopens: true });
  }

  /** Seeks, and plays only the last move aloud. */
  #playTo(moves: number): void {
    seekMove(this.play, moves - 1);
    const before = structuredClone(this.play.match.state);
    this.play.match.redo();
    this.#arrive({ before });
  }

  /** After every change: shows the position, and sets going what comes next. */
  #arrive({ before, reopens }: { before?: unknown; reopens?: boolean } = {}): void {
    this.#position.abort();
    this.#position = new AbortController();
    const shown = this.#look(before);
    batch(() => {
      this.shown.value = shown;
      this.hint.value = undefined;
      if (shown.outcome || reopens) this.isSettled.value = shown.outcome !== undefined;
      if (shown.at === shown.turns.length) this.isRunning.value = false;
    });
    if (this.#lifetime.aborted) return;
    this.#sounds.accompany(shown, this.review.value !== undefined);
    if (this.isThinking) this.#think(shown);
    if (this.isRunning.value) {
      const { signal } = this.#position;
      this.#await(pause(shown, PAUSE_MS.replay), signal, () => this.#playTo(shown.at + 1));
    }
  }

  #think(shown: Shown): void {
    const { state, toMove } = shown;
    const { signal } = this.#position;
    const { level, match } = this.play;
    const strength = strengthOf(this.seats[toMove]);
    if (!strength) return;
    const table = { strength, data: level.data, seed: match.seed, state };
    const answer = Promise.all([
      this.#venue.coach.move(table, signal),
      pause(shown, PAUSE_MS.computer),
    ]);
    this.#await(answer, signal, ([{ move }]) => this.#submit(move));
  }

  #await<Value>(work: Promise<Value>, signal: AbortSignal, use: (value: Value) => void): void {
    work
      .then((value) => signal.aborted || use(value))
      .catch((error) => error?.name === 'AbortError' || this.#venue.fail(error));
  }
}

function pause({ last, toMove }: Shown, usual: number): Promise<void> {
  const ms = last?.player === toMove ? PAUSE_MS.sameTurn : usual;
  return new Promise((resolve) => setTimeout(resolve, ms));
}
