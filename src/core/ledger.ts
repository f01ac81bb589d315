import { Divergence, type HashCheck, type LogEntry, type Moment, stepsTo } from './history.ts';

/** What a match has written down: its commands and its hashes, also those ahead of the playhead. */
export class Ledger<Command> {
  readonly log: LogEntry<Command>[];
  /** By the number of steps to each. */
  readonly #checks: Map<number, HashCheck>;

  constructor(log: readonly LogEntry<Command>[] = [], checks: readonly HashCheck[] = []) {
    this.log = [...log];
    this.#checks = new Map(checks.map((check) => [stepsTo(check), check]));
  }

  /** The moment after all the commands of a tick. */
  endOfTick(tick: number): Moment {
    return { tick, commands: this.log.findLastIndex((entry) => entry.tick <= tick) + 1 };
  }

  /** The command that comes next after a moment, unless a tick does. */
  dueAt({ tick, commands }: Moment): LogEntry<Command> | undefined {
    return this.log[commands]?.tick === tick ? this.log[commands] : undefined;
  }

  record(check: HashCheck): void {
    this.#checks.set(stepsTo(check), check);
  }

  /** Throws `Divergence` if the moment had another hash. Hashing is put off, as few have any. */
  verify(moment: Moment, hash: () => string): void {
    const recorded = this.#checks.get(stepsTo(moment))?.hash;
    if (recorded !== undefined && recorded !== hash()) {
      throw new Divergence(moment, `the hash is ${hash()} and not ${recorded}`);
    }
  }

  /** The log and the checks that lead to a moment. */
  upTo(end: Moment): { log: LogEntry<Command>[]; checks: HashCheck[] } {
    const checks = [...this.#checks.values()].filter((check) => stepsTo(check) < stepsTo(end));
    return {
      log: this.log.slice(0, end.commands),
      checks: checks.sort((a, b) => stepsTo(a) - stepsTo(b)),
    };
  }

  dropAfter(moment: Moment): void {
    this.log.length = moment.commands;
    for (const steps of this.#checks.keys()) {
      if (steps > stepsTo(moment)) this.#checks.delete(steps);
    }
  }
}
