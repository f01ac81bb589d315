/** A point in a match: how many ticks have run and how many commands have been applied. */
export interface Moment {
  readonly tick: number;
  readonly commands: number;
}

/** A command that was applied when `tick` ticks had run. */
export interface LogEntry<Command> {
  readonly tick: number;
  readonly player: number;
  readonly command: Command;
}

/** The hash that the state had at a moment. */
export interface HashCheck extends Moment {
  readonly hash: string;
}

/** All that it takes to play a match again, and to know that it went the same way. */
export interface MatchHistory<Setup, Command> {
  readonly setup: Setup;
  readonly seed: number;
  readonly log: readonly LogEntry<Command>[];
  readonly checks: readonly HashCheck[];
  readonly end: HashCheck;
  /** Some of what was played has been given up on the way. The log cannot show that. */
  readonly rewound?: boolean;
}

/** Each step of a match is a tick or a command, so their sum puts its moments in order. */
export function stepsTo({ tick, commands }: Moment): number {
  return tick + commands;
}

/** Whether a match with this log passes through the moment, if it lasts that long. */
export function isOnLog({ tick, commands }: Moment, log: readonly { tick: number }[]): boolean {
  const isCounted =
    Number.isInteger(tick) && Number.isInteger(commands) && commands >= 0 && commands <= log.length;
  return (
    isCounted && (log[commands - 1]?.tick ?? 0) <= tick && tick <= (log[commands]?.tick ?? tick)
  );
}

/** A history that was played again went another way. */
export class Divergence extends Error {
  override readonly name = 'Divergence';

  static ofRefusal(moment: Moment, refusal: string): Divergence {
    return new Divergence(moment, `the next command is refused with "${refusal}"`);
  }

  constructor({ tick, commands }: Moment, what: string) {
    super(`at tick ${tick}, after ${commands} command${commands === 1 ? '' : 's'}, ${what}`);
  }
}
