import type { Match } from './match.ts';
import { quickCopy } from './plain-data.ts';
import type { Refusal, Rules } from './rules.ts';

/**
 * A computer player. Its choices depend only on the state, its seed and its budget, so they
 * repeat, and it can take over a restored match.
 */
export interface Bot<Data, State, Command> {
  readonly name: string;
  join(table: BotContext<Data, State, Command>): Seat<State, Command>;
}

/** What a bot knows of the match that it joins. */
export interface BotContext<Data, State, Command> {
  readonly data: Data;
  readonly seed: number;
  /** How many options it may weigh for one command. Without it, the bot uses its own budget. */
  readonly nodes?: number;
  refuse(state: State, player: number, command: Command): Refusal | undefined;
}

/** A bot that has joined a match. */
export interface Seat<State, Command> {
  /** The next command, or nothing to let time pass. It must leave the state as it is. */
  choose(state: State, player: number): Command | undefined;
}

/**
 * Seats a bot. Where the rules can `reseed`, it is only ever shown a copy of the state with another
 * generator, so it cannot see a roll to come.
 */
export function seat<Data, State, Command>(
  bot: Bot<Data, State, Command>,
  rules: Pick<Rules<unknown, State, Command, unknown>, 'refuse' | 'reseed'>,
  table: Omit<BotContext<Data, State, Command>, 'refuse'>,
): Seat<State, Command> {
  const seated = bot.join({ ...table, refuse: (...asked) => rules.refuse(...asked) });
  if (!rules.reseed) return seated;
  return {
    choose(state, player) {
      const veiled = quickCopy(state);
      rules.reseed?.(veiled, table.seed);
      return seated.choose(veiled, player);
    },
  };
}

/** Submits a bot's next command, and returns whether it had one. */
export function moveBot<Setup, State, Command, Event>(
  match: Match<Setup, State, Command, Event>,
  seat: Seat<State, Command>,
): boolean {
  const command = match.outcome ? undefined : seat.choose(match.state, match.toMove);
  if (command !== undefined) submitForBot(match, command);
  return command !== undefined;
}

/** A refusal is a fault of the bot, and would otherwise stall the game in silence. */
export function submitForBot<Setup, State, Command, Event>(
  match: Match<Setup, State, Command, Event>,
  command: Command,
): void {
  const refusal = match.submit(command);
  if (refusal !== undefined) {
    throw new Error(`A bot chose ${JSON.stringify(command)}, which is refused with "${refusal}".`);
  }
}
