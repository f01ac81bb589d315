import { Hasher, hashOf } from './hash.ts';
import {
  Divergence,
  type HashCheck,
  isOnLog,
  type LogEntry,
  type MatchHistory,
  type Moment,
  stepsTo,
} from './history.ts';
import { Ledger } from './ledger.ts';
import { copy, quickCopy } from './plain-data.ts';
import type { Outcome, Refusal, Rules } from './rules.ts';
import { Snapshots } from './snapshots.ts';

/** How often a hash is recorded and a snapshot taken, in real-time and in turn-based games. */
const SECONDS_BETWEEN_CHECKS = 10;
const COMMANDS_BETWEEN_CHECKS = 10;

type Witness<State, Event> = (event: Event, state: State, at: Moment) => void;

/**
 * One game being played: the state, the log of commands and spaced snapshots. Every input, from a
 * finger or a bot, enters through `submit`.
 *
 * A match has a playhead. `seek` and `undo` move it and keep what lies ahead, which `advance` and
 * `redo` play again; `submit` and `branch` give that future up.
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
  #revision = 0;
  #rewound = false;
  #ledger = new Ledger<Command>();
  /** The last moment known, while the playhead is behind it. */
  #ahead: HashCheck | undefined;
  #snapshots: Snapshots<State>;
  /** A resumed match plays its past again only when somebody wants to go there. */
  #untriedPast: MatchHistory<Setup, Command> | undefined;
  readonly #listeners = new Set<{ hear?(event: Event): void; onBranch?(): void }>();

  constructor(rules: Rules<Setup, State, Command, Event>, setup: Setup, seed: number) {
    this.rules = rules;
    this.setup = copy(setup);
    this.seed = seed;
    this.#state = rules.start(copy(setup), seed);
    this.#snapshots = new Snapshots(this.now, this.#state);
  }

  /** @internal A match at the start of a history. Moving on throws `Divergence` if it goes another way. */
  static replay<Setup, State, Command, Event>(
    rules: Rules<Setup, State, Command, Event>,
    { setup, seed, log, checks, end, rewound = false }: MatchHistory<Setup, Command>,
  ): Match<Setup, State, Command, Event> {
    const match = new Match(rules, setup, seed);
    match.#ledger = new Ledger(log, [...checks, end]);
    match.#rewound = rewound;
    match.#ahead = end;
    match.#arrive(false);
    return match;
  }

  /** @internal A match at a moment of a history, from the state that it had there. */
  static resume<Setup, State, Command, Event>(
    rules: Rules<Setup, State, Command, Event>,
    history: MatchHistory<Setup, Command>,
    at: HashCheck,
    state: State,
  ): Match<Setup, State, Command, Event> {
    const match = new Match(rules, history.setup, history.seed);
    match.#open({ ...history, checks: [...history.checks, at] }, at, state);
    match.#untriedPast = match.history();
    return match;
  }

  /** Read it anew each time: seeking replaces the object. Only the rules may change it. */
  get state(): State {
    return this.#state;
  }

  /** How many ticks have run; 0 in a turn-based game. */
  get tick(): number {
    return this.#tick;
  }

  /** Where the playhead is. */
  get now(): Moment {
    return { tick: this.#tick, commands: this.#commands };
  }

  /** Rises with every change. `now` does not: an undo and another command end at the same one. */
  get revision(): number {
    return this.#revision;
  }

  /** The earliest moment within reach: the start, unless a resumed log no longer verifies. */
  get start(): Moment {
    this.#recoverPast();
    const { tick, commands } = this.#snapshots.first;
    return { tick, commands };
  }

  /** The latest moment within reach. */
  get end(): Moment {
    const { tick, commands } = this.#ahead ?? this.now;
    return { tick, commands };
  }

  /** Whether play has ever gone on afresh from an earlier moment. Looking back does not count. */
  get rewound(): boolean {
    return this.#rewound;
  }

  /** How the game has ended, if it has by the playhead. */
  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.#state);
  }

  /** Whose turn it is; player 0 in a real-time game. */
  get toMove(): number {
    return this.rules.toMove?.(this.#state) ?? 0;
  }

  /** Of the state. Matches that have gone the same way have the same, in every browser. */
  hash(): string {
    if (!this.rules.digest) return hashOf(this.#state);
    const hasher = new Hasher();
    this.rules.digest(this.#state, hasher);
    return hasher.finish();
  }

  /** What has happened up to the playhead, or up to the end, with what lies ahead of it. */
  history(upTo: 'now' | 'end' = 'now'): MatchHistory<Setup, Command> {
    const end = (upTo === 'end' ? this.#ahead : undefined) ?? this.#check();
    const { setup, seed, rewound } = this;
    return { setup, seed, ...this.#ledger.upTo(end), end, ...(rewound && { rewound }) };
  }

  /** @internal Another match, at this one's `start`, with all up to this one's playhead ahead of it. */
  rerun(): Match<Setup, State, Command, Event> {
    this.#recoverPast();
    const { first } = this.#snapshots;
    const again = new Match(this.rules, this.setup, this.seed);
    again.#open(this.history(), first, first.state);
    return again;
  }

  /**
   * @internal Plays everything up to `end` again on another match, a step at a time, yielding how far it is.
   * A resumed match is then quick to seek in. A log that no longer verifies is heard as far as it does.
   */
  relive(hear: Witness<State, Event>): Generator<number, void> {
    return this.#relive(this.history('end'), hear);
  }

  /** Hears each event of play, but none of seeking, and each `branch`. Returns a way to stop. */
  listen(listener: (event: Event) => void, onBranch?: () => void): () => void {
    const entry = { hear: listener, onBranch };
    this.#listeners.add(entry);
    return () => this.#listeners.delete(entry);
  }

  /**
   * Why `submit` would refuse a command. It changes nothing, so a view may ask at any time.
   * It throws if the command is malformed, as a replay of it would.
   */
  refuse(command: Command, player = this.toMove): Refusal | undefined {
    return this.#refuse(this.rules.parse(command), player);
  }

  /** Applies and logs a command, or says why not. */
  submit(command: Command, player = this.toMove): Refusal | undefined {
    const entry = { tick: this.#tick, player, command: copy(this.rules.parse(command)) };
    const refusal = this.#refuse(entry.command, player);
    if (refusal !== undefined) return refusal;
    this.branch();
    this.#apply(entry, true);
    return undefined;
  }

  /** Runs a real-time game's clock for some ticks, or until the game is over. */
  advance(ticks = 1): void {
    if (!this.rules.clock) throw new TypeError('These rules have no clock to advance.');
    for (let left = ticks; left > 0; left--) {
      while (this.#ahead && this.#ledger.dueAt(this.now)) this.#stepAgain(true);
      if (this.outcome) return;
      this.#runTick(true);
    }
  }

  /**
   * Moves the playhead to a moment of this match, as far as `start` and `end` allow. A bare tick
   * means the moment after that tick's commands.
   */
  seek(to: Moment | number): void {
    const wanted =
      typeof to === 'number' ? this.#ledger.endOfTick(Math.max(0, Math.floor(to))) : to;
    if (!isOnLog(wanted, this.#ledger.log)) {
      throw new RangeError(
        `This match never had ${wanted.commands} commands at tick ${wanted.tick}.`,
      );
    }
    const target = Math.min(stepsTo(wanted), stepsTo(this.end));
    if (target < stepsTo(this.#snapshots.first)) this.#recoverPast();

    const snapshot = this.#snapshots.before(wanted);
    if (target < this.#steps || stepsTo(snapshot) > this.#steps) {
      const end = this.#ahead ?? this.#check();
      this.#restore(snapshot, snapshot.state);
      this.#ahead = this.#steps < stepsTo(end) ? end : undefined;
    }
    while (this.#steps < target) this.#stepAgain(false);
  }

  /** The moment just before the last command of some kind that lies behind the playhead. */
  momentBefore(isOfKind: (command: Command) => boolean): Moment | undefined {
    const { log } = this.#ledger;
    for (let commands = this.#commands - 1; commands >= 0; commands--) {
      if (isOfKind(log[commands].command)) return { tick: log[commands].tick, commands };
    }
    return undefined;
  }

  /** Seeks to just before the last command, or the last of a kind. Returns whether one was in reach. */
  undo(isOfKind: (command: Command) => boolean = () => true): boolean {
    const before = this.momentBefore(isOfKind);
    if (!before) return false;
    if (stepsTo(before) < stepsTo(this.#snapshots.first)) this.#recoverPast();
    if (stepsTo(before) < stepsTo(this.#snapshots.first)) return false;
    this.seek(before);
    return true;
  }

  /** Plays the next command that lies ahead, with its events. Returns whether there was one. */
  redo(): boolean {
    const next = this.#ledger.log.at(this.#commands);
    if (!next) return false;
    this.seek({ tick: next.tick, commands: this.#commands });
    this.#stepAgain(true);
    return true;
  }

  /**
   * Gives up what lies ahead of the playhead, so that play goes on afresh from here. Mending a slip
   * of the hand does not make the match `rewound`.
   */
  branch({ isSlip = false } = {}): void {
    if (!this.#ahead) return;
    this.#rewound ||= !isSlip;
    this.#ahead = undefined;
    this.#revision++;
    this.#ledger.dropAfter(this.now);
    this.#snapshots.dropAfter(this.now);
    for (const { onBranch } of this.#listeners) onBranch?.();
  }

  get #steps(): number {
    return this.#tick + this.#commands;
  }

  #check(): HashCheck {
    return { ...this.now, hash: this.hash() };
  }

  #refuse(command: Command, player: number): Refusal | undefined {
    if (this.outcome) return 'over';
    if (this.rules.toMove && player !== this.toMove) return 'not-your-turn';
    return this.rules.refuse(this.#state, player, command);
  }

  #open(
    { log, checks, end, rewound = false }: MatchHistory<Setup, Command>,
    at: Moment,
    state: State,
  ): void {
    this.#rewound = rewound;
    this.#ledger = new Ledger(log, [end, ...checks]);
    this.#snapshots = new Snapshots(at, state);
    this.#restore(at, state);
    this.#ahead = end;
    this.#arrive(false);
  }

  #restore({ tick, commands }: Moment, state: State): void {
    this.#state = quickCopy(state);
    this.#tick = tick;
    this.#commands = commands;
    this.#revision++;
  }

  /** Takes the next step of what lies ahead. */
  #stepAgain(aloud: boolean): void {
    const entry = this.#ledger.dueAt(this.now);
    const refusal = entry && this.#refuse(entry.command, entry.player);
    if (refusal !== undefined) throw Divergence.ofRefusal(this.now, refusal);
    if (entry) this.#apply(entry, aloud);
    else if (this.outcome || !this.rules.clock) throw new Divergence(this.now, 'the game ends');
    else this.#runTick(aloud);
  }

  #apply(entry: LogEntry<Command>, aloud: boolean): void {
    const events = this.#eventList(aloud);
    // The rules get a copy, as they may keep part of it in the state and change it there.
    this.rules.apply(this.#state, entry.player, copy(entry.command), events);
    this.#ledger.log[this.#commands++] = entry;
    this.#arrive(!this.rules.clock && this.#commands % COMMANDS_BETWEEN_CHECKS === 0);
    this.#announce(events);
  }

  #runTick(aloud: boolean): void {
    const { clock } = this.rules;
    if (!clock) return;
    const events = this.#eventList(aloud);
    clock.tick(this.#state, events);
    this.#tick++;
    this.#arrive(this.#tick % (clock.hz * SECONDS_BETWEEN_CHECKS) === 0);
    this.#announce(events);
  }

  /** After each step: holds a step played again to its old hash, and records a new one. */
  #arrive(isCheckDue: boolean): void {
    this.#revision++;
    if (this.#ahead) {
      this.#ledger.verify(this.now, () => this.hash());
      if (this.#steps >= stepsTo(this.#ahead)) this.#ahead = undefined;
    } else if (isCheckDue) {
      this.#ledger.record(this.#check());
    }
    if (isCheckDue) this.#snapshots.offer(this.now, this.#state);
  }

  #eventList(aloud: boolean): Event[] | undefined {
    return aloud && this.#listeners.size > 0 ? [] : undefined;
  }

  #announce(events: Event[] | undefined): void {
    if (!events) return;
    for (const event of events) for (const listener of this.#listeners) listener.hear?.(event);
  }

  #recoverPast(): void {
    const past = this.#untriedPast;
    if (!past) return;
    for (const _share of this.#relive(past));
  }

  *#relive(
    history: MatchHistory<Setup, Command>,
    hear?: Witness<State, Event>,
  ): Generator<number, void> {
    // Play may branch meanwhile, and the two runs then part there.
    let shared = stepsTo(history.end);
    const watcher = {
      onBranch: () => {
        shared = Math.min(shared, this.#steps);
      },
    };
    this.#listeners.add(watcher);
    try {
      const again = Match.replay(this.rules, history);
      if (hear) again.listen((event) => hear(event, again.state, again.now));
      while (again.#ahead) {
        again.#stepAgain(true);
        yield again.#steps / stepsTo(history.end);
      }
      this.#snapshots.adopt(again.#snapshots, shared);
    } catch (error) {
      // The state was saved whole, so only the way back past it is lost.
      if (!(error instanceof Divergence)) throw error;
    } finally {
      this.#listeners.delete(watcher);
    }
    this.#untriedPast = undefined;
  }
}
