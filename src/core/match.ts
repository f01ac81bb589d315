import { Hasher, hashOf } from './hash.ts';
import {
  type Check,
  Divergence,
  type History,
  type LogEntry,
  type Moment,
  stepsTo,
} from './history.ts';
import { copy } from './plain-data.ts';
import type { Outcome, Refusal, Rules } from './rules.ts';
import { Snapshots } from './snapshots.ts';

/** How often a hash is recorded and a snapshot taken, in real-time and in turn-based games. */
const SECONDS_BETWEEN_CHECKS = 10;
const COMMANDS_BETWEEN_CHECKS = 10;

/**
 * One game being played: the state, the log of commands and spaced snapshots. Every input, from a
 * finger or a bot, enters through `submit`.
 *
 * A match has a playhead. `seek` moves it and keeps what lies ahead, which `advance` then plays
 * again; `submit` and `branch` give that future up.
 *
 * @example
 * const match = new Match(rules, { mode: 'road' }, 1);
 * match.submit({ type: 'call-wave' });
 * match.advance(600);
 * match.seek(300);
 */
export class Match<Setup, State, Command, Event> {
  readonly rules: Rules<Setup, State, Command, Event>;
  readonly setup: Setup;
  readonly seed: number;

  #state: State;
  #tick = 0;
  #commands = 0;
  #log: LogEntry<Command>[] = [];
  /** By the number of steps to each, in rising order. */
  #checks = new Map<number, Check>();
  /** The last moment known, while the playhead is behind it. */
  #ahead: Moment | undefined;
  #snapshots: Snapshots<State>;
  /** A resumed match plays its past again only when somebody wants to go there. */
  #untriedPast: History<Setup, Command> | undefined;
  readonly #listeners = new Set<{ hear(event: Event): void }>();

  constructor(rules: Rules<Setup, State, Command, Event>, setup: Setup, seed: number) {
    this.rules = rules;
    this.setup = copy(setup);
    this.seed = seed;
    this.#state = rules.start(copy(setup), seed);
    this.#snapshots = new Snapshots(this.now, this.#state);
  }

  /** A match at the start of a history. Moving on throws `Divergence` if it goes another way. */
  static replay<Setup, State, Command, Event>(
    rules: Rules<Setup, State, Command, Event>,
    history: History<Setup, Command>,
  ): Match<Setup, State, Command, Event> {
    const match = Match.#withHistory(rules, history);
    match.#ahead = { tick: history.end.tick, commands: history.end.commands };
    match.#arrive(false);
    return match;
  }

  /** A match at the end of a history, from the state that it had there. */
  static resume<Setup, State, Command, Event>(
    rules: Rules<Setup, State, Command, Event>,
    history: History<Setup, Command>,
    state: State,
  ): Match<Setup, State, Command, Event> {
    const match = Match.#withHistory(rules, history);
    match.#restore(history.end, state);
    match.#snapshots = new Snapshots(history.end, state);
    match.#untriedPast = history;
    return match;
  }

  static #withHistory<Setup, State, Command, Event>(
    rules: Rules<Setup, State, Command, Event>,
    { setup, seed, log, checks, end }: History<Setup, Command>,
  ): Match<Setup, State, Command, Event> {
    const match = new Match(rules, setup, seed);
    match.#log = [...log];
    match.#checks = new Map([...checks, end].map((check) => [stepsTo(check), check]));
    return match;
  }

  /** Read it anew each time: seeking replaces the object. Only the rules may change it. */
  get state(): State {
    return this.#state;
  }

  get tick(): number {
    return this.#tick;
  }

  get now(): Moment {
    return { tick: this.#tick, commands: this.#commands };
  }

  /** The earliest moment within reach: the start, unless a resumed log no longer verifies. */
  get start(): Moment {
    this.#recoverPast();
    const { tick, commands } = this.#snapshots.first;
    return { tick, commands };
  }

  /** The latest moment within reach. */
  get end(): Moment {
    return this.#ahead ?? this.now;
  }

  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.#state);
  }

  /** Whose turn it is; player 0 in a real-time game. */
  get toMove(): number {
    return this.rules.toMove?.(this.#state) ?? 0;
  }

  hash(): string {
    if (!this.rules.digest) return hashOf(this.#state);
    const hasher = new Hasher();
    this.rules.digest(this.#state, hasher);
    return hasher.finish();
  }

  /** What has happened up to the playhead. */
  history(): History<Setup, Command> {
    const now = this.now;
    return {
      setup: this.setup,
      seed: this.seed,
      log: this.#log.slice(0, now.commands),
      checks: [...this.#checks.values()].filter((check) => stepsTo(check) < stepsTo(now)),
      end: { ...now, hash: this.hash() },
    };
  }

  /** Hears each event of `submit` and `advance`, but not of seeking. Returns a way to stop. */
  listen(listener: (event: Event) => void): () => void {
    const entry = { hear: listener };
    this.#listeners.add(entry);
    return () => this.#listeners.delete(entry);
  }

  /** Why `submit` would refuse a command. It changes nothing, so a view may ask at any time. */
  refuse(command: Command, player = this.toMove): Refusal | undefined {
    return this.outcome ? 'over' : this.rules.refuse(this.#state, player, command);
  }

  /** Applies and logs a command, or says why not. */
  submit(command: Command, player = this.toMove): Refusal | undefined {
    const refusal = this.refuse(command, player);
    if (refusal !== undefined) return refusal;
    this.branch();
    this.#log.push({ tick: this.#tick, player, command: copy(command) });
    this.#applyNext(true);
    return undefined;
  }

  /** Runs a real-time game's clock for some ticks, or until the game is over. */
  advance(ticks = 1): void {
    if (!this.rules.clock) throw new TypeError('These rules have no clock to advance.');
    for (let left = ticks; left > 0; left--) {
      while (this.#log[this.#commands]?.tick === this.#tick) this.#applyLogged(true);
      if (this.outcome) return;
      this.#runTick(true);
    }
  }

  /**
   * Moves the playhead to a moment of this match, as far as `start` and `end` allow. A bare tick
   * means the moment after that tick's commands.
   */
  seek(to: Moment | number): void {
    const wanted = typeof to === 'number' ? this.#endOfTick(to) : to;
    const end = this.end;
    const target = Math.min(stepsTo(wanted), stepsTo(end));
    if (target < stepsTo(this.#snapshots.first)) this.#recoverPast();

    const snapshot = this.#snapshots.before(wanted);
    if (target < this.#steps || stepsTo(snapshot) > this.#steps) {
      this.#restore(snapshot, snapshot.state);
    }
    this.#ahead = this.#steps < stepsTo(end) ? end : undefined;
    while (this.#steps < target) {
      if (this.#log[this.#commands]?.tick === this.#tick) this.#applyLogged(false);
      else if (this.outcome || !this.rules.clock) throw new Divergence(this.now, 'the game ends');
      else this.#runTick(false);
    }
  }

  /** Seeks to just before the last command. Returns whether there was one within reach. */
  undo(): boolean {
    const commands = this.#commands - 1;
    if (commands < 0) return false;
    const before = { tick: this.#log[commands].tick, commands };
    if (stepsTo(before) < stepsTo(this.#snapshots.first)) this.#recoverPast();
    if (stepsTo(before) < stepsTo(this.#snapshots.first)) return false;
    this.seek(before);
    return true;
  }

  /** Gives up what lies ahead of the playhead, so that play goes on afresh from here. */
  branch(): void {
    if (!this.#ahead) return;
    this.#ahead = undefined;
    this.#log.length = this.#commands;
    this.#snapshots.dropAfter(this.now);
    for (const steps of this.#checks.keys()) {
      if (steps > this.#steps) this.#checks.delete(steps);
    }
  }

  get #steps(): number {
    return this.#tick + this.#commands;
  }

  #endOfTick(tick: number): Moment {
    return { tick, commands: this.#log.findLastIndex((entry) => entry.tick <= tick) + 1 };
  }

  #restore({ tick, commands }: Moment, state: State): void {
    this.#state = copy(state);
    this.#tick = tick;
    this.#commands = commands;
  }

  #applyLogged(aloud: boolean): void {
    const { player, command } = this.#log[this.#commands];
    const refusal = this.refuse(command, player);
    if (refusal !== undefined) {
      throw new Divergence(this.now, `the next command is refused with "${refusal}"`);
    }
    this.#applyNext(aloud);
  }

  #applyNext(aloud: boolean): void {
    const { player, command } = this.#log[this.#commands++];
    const events = this.#eventList(aloud);
    this.rules.apply(this.#state, player, command, events);
    this.#arrive(!this.rules.clock && this.#commands % COMMANDS_BETWEEN_CHECKS === 0);
    this.#announce(events);
  }

  #runTick(aloud: boolean): void {
    const clock = this.rules.clock;
    if (!clock) return;
    const events = this.#eventList(aloud);
    clock.tick(this.#state, events);
    this.#tick++;
    this.#arrive(this.#tick % (clock.hz * SECONDS_BETWEEN_CHECKS) === 0);
    this.#announce(events);
  }

  /** After each step: holds a step played again to its old hash, and records a new one. */
  #arrive(isCheckDue: boolean): void {
    if (this.#ahead) {
      const recorded = this.#checks.get(this.#steps)?.hash;
      if (recorded !== undefined && recorded !== this.hash()) {
        throw new Divergence(this.now, `the hash is ${this.hash()} and not ${recorded}`);
      }
      if (this.#steps >= stepsTo(this.#ahead)) this.#ahead = undefined;
    } else if (isCheckDue) {
      this.#checks.set(this.#steps, { ...this.now, hash: this.hash() });
    }
    if (isCheckDue) this.#snapshots.offer(this.now, this.#state);
  }

  #eventList(aloud: boolean): Event[] | undefined {
    return aloud && this.#listeners.size > 0 ? [] : undefined;
  }

  #announce(events: Event[] | undefined): void {
    if (!events) return;
    for (const event of events) for (const listener of this.#listeners) listener.hear(event);
  }

  #recoverPast(): void {
    const past = this.#untriedPast;
    if (!past) return;
    this.#untriedPast = undefined;
    try {
      const again = Match.replay(this.rules, past);
      again.seek(past.end);
      this.#snapshots.prepend(again.#snapshots);
    } catch (error) {
      // The state was saved whole, so only the way back past it is lost.
      if (!(error instanceof Divergence)) throw error;
    }
  }
}
