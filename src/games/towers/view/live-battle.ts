import { type Signal, signal } from '@preact/signals';
import { moveBot, type Seat } from 'gridwright/core';
import { Pacer } from 'gridwright/stage';
import { Rewinder } from 'gridwright/ui';
import type { TowersPlay } from '../game.ts';
import { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import type { State } from '../rules/state.ts';

/** A battle too large for this machine runs slowly, and the page stays alive. */
const MOST_TICKING_MS = 50;
const SPEEDS = [1, 2, 4, 8];

/** A play that runs against the screen's clock, at the player's speed. */
export class LiveBattle {
  readonly play: TowersPlay;
  readonly rewinder: Rewinder<Command>;
  readonly isPaused: Signal<boolean>;
  readonly speed = signal(1);
  readonly takesOrders: boolean = true;
  /** A dialog covers the battle. */
  isHeld = false;
  readonly #pacer = new Pacer(TICKS_PER_SECOND);
  readonly #bot: Seat<State, Command> | undefined;

  constructor(play: TowersPlay, bot?: Seat<State, Command>) {
    this.play = play;
    this.rewinder = new Rewinder(play.match);
    this.isPaused = this.rewinder.isPaused;
    this.#bot = bot;
  }

  get battle(): Battle {
    return Battle.of(this.play.level.data, this.play.match.state);
  }

  /** How far the picture is from the tick before to this one. */
  get fraction(): number {
    return this.#pacer.fraction;
  }

  get isOver(): boolean {
    return this.play.match.outcome !== undefined;
  }

  togglePause(): void {
    this.isPaused.value = !this.isPaused.value;
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length];
  }

  /** Runs the ticks that a frame's time is worth. */
  advance(seconds: number, beforeLastTick: (state: State) => void): void {
    if (this.isPaused.value || this.isHeld || this.isOver) return;
    const ticks = this.#pacer.ticksFor(seconds, this.speed.value);
    if (ticks === 0) return;
    this.skip(ticks - 1);
    beforeLastTick(this.play.match.state);
    this.skip(1);
  }

  /** Runs some ticks at once, or as many of them as there is time for. */
  skip(ticks: number, milliseconds = MOST_TICKING_MS): void {
    const deadline = performance.now() + milliseconds;
    for (let left = ticks; left > 0 && performance.now() < deadline; left--) this.step();
  }

  protected step(): void {
    const { match } = this.play;
    // Whoever lets time run from an earlier moment plays on from there.
    match.branch();
    while (this.#bot && moveBot(match, this.#bot));
    match.advance();
  }
}
