import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Match } from '../../core/index.ts';

/** A command that is taken back within this many seconds was a slip, and no rewinding. */
const SLIP_SECONDS = 6;

/** Where the playhead is, in ticks. */
export interface Playhead {
  readonly tick: number;
  readonly end: number;
  /** Something that was played lies ahead. */
  readonly isBehind: boolean;
}

/**
 * Moves a real-time match about in its past, for a `Timeline`. Looking back loses nothing: what
 * lies ahead is given up only when play goes on.
 *
 * @example
 * const rewinder = new Rewinder(match);
 * rewinder.goTo(600);
 * rewinder.playOn();
 */
export class Rewinder<Command = unknown> {
  /** The game reads it each frame, and runs no tick while it is set. */
  readonly isPaused: Signal<boolean> = signal(false);
  /** It follows `sync`, so that a menu renders ten times a second and not sixty. */
  readonly playhead: Signal<Playhead> = signal({ tick: 0, end: 0, isBehind: false });
  /** Of `playhead`, for a menu that should not render as often. */
  readonly isBehindShown: ReadonlySignal<boolean> = computed(() => this.playhead.value.isBehind);
  /** Rises with each jump, so that a view can drop what it has in the air. */
  readonly jumps: Signal<number> = signal(0);
  /** Ticks a second. */
  readonly hz: number;
  readonly #match: Match<unknown, unknown, Command, unknown>;

  #setbackAt: number;
  /** The latest tick that a slip has gone back from, so that many slips do not add up to a rewinding. */
  #slippedFrom = 0;

  constructor(match: Match<unknown, unknown, Command, unknown>) {
    if (!match.rules.clock) throw new TypeError('A Rewinder needs rules with a clock.');
    this.#match = match;
    this.hz = match.rules.clock.hz;
    // What happened before is not known.
    this.#setbackAt = match.end.tick;
    this.sync();
  }

  /** Something that was played lies ahead of the playhead. */
  get isBehind(): boolean {
    const { now, end } = this.#match;
    return now.tick < end.tick || now.commands < end.commands;
  }

  /** Call it once a frame. */
  sync(): void {
    // A setback in a future that has been given up counts no more.
    this.#setbackAt = Math.min(this.#setbackAt, this.#match.end.tick);
    const shown = this.playhead.peek();
    const now = { tick: this.#match.tick, end: this.#match.end.tick, isBehind: this.isBehind };
    const step = this.isPaused.peek() || this.#match.outcome ? 1 : this.hz / 10;
    const hasMoved =
      Math.max(Math.abs(now.tick - shown.tick), Math.abs(now.end - shown.end)) >= step;
    if (hasMoved || now.isBehind !== shown.isBehind) this.playhead.value = now;
  }

  /** Pauses at a tick, or as near to it as the match reaches. */
  goTo(tick: number): void {
    this.isPaused.value = true;
    this.#jump(() => this.#match.seek(tick));
  }

  /** As `goTo`, by seconds from the playhead. */
  goBy(seconds: number): void {
    this.goTo(this.#match.tick + seconds * this.hz);
  }

  /** Gives up what lies ahead, and lets time run. */
  playOn(): void {
    this.#match.branch();
    this.isPaused.value = false;
    this.sync();
  }

  /**
   * Whether `undo` would take the last command of a kind back at once: no time has passed since, or
   * little, with no other command and no setback.
   */
  isSlip(isOfKind: (command: Command) => boolean): boolean {
    const before = this.#match.momentBefore(isOfKind);
    const { end, outcome, rewound } = this.#match;
    if (!before || outcome) return false;
    const seen = rewound ? end.tick : Math.max(end.tick, this.#slippedFrom);
    const isFresh =
      seen - before.tick < SLIP_SECONDS * this.hz && end.commands === before.commands + 1;
    return end.tick === before.tick || (isFresh && this.#setbackAt <= before.tick);
  }

  /** Says that something has just happened, such as a lost life, that no slip may take back. */
  markSetback(): void {
    this.#setbackAt = this.#match.tick;
  }

  /**
   * Goes back to just before the last command of a kind. A fresh one is simply gone. For an older
   * one it pauses and keeps what lies ahead, since a stray key must not cost minutes of play.
   */
  undo(isOfKind: (command: Command) => boolean): boolean {
    const isSlip = this.isSlip(isOfKind);
    if (isSlip) this.#slippedFrom = Math.max(this.#slippedFrom, this.#match.end.tick);
    let isUndone = false;
    this.#jump(() => {
      isUndone = this.#match.undo(isOfKind);
      if (isUndone && isSlip) this.#match.branch({ isSlip });
      else if (isUndone) this.isPaused.value = true;
    });
    return isUndone;
  }

  #jump(move: () => void): void {
    const { revision } = this.#match;
    move();
    if (this.#match.revision === revision) return;
    this.jumps.value++;
    this.playhead.value = {
      tick: this.#match.tick,
      end: this.#match.end.tick,
      isBehind: this.isBehind,
    };
  }
}
