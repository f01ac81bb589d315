import { type Bot, type Seat, seat } from './bot.ts';
import type { Game, Level } from './game.ts';
import { Match } from './match.ts';

/** A match, with the names and the data that a replay, a save or a result of it needs. */
export interface Play<
  Data = unknown,
  Setup = unknown,
  State = unknown,
  Command = unknown,
  Event = unknown,
> {
  readonly game: Game<Data, Setup, State, Command, Event>;
  readonly level: Level<Data>;
  readonly mode: string;
  readonly match: Match<Setup, State, Command, Event>;
}

/** Starts a level. A mode that it does not offer gives way to its first. */
export function startPlay<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  level: Level<Data>,
  { mode: wanted, seed = 1, setup }: { mode?: string; seed?: number; setup?: Partial<Setup> } = {},
): Play<Data, Setup, State, Command, Event> {
  const modes = game.modesOf(level.data);
  const mode = modes.find((offered) => offered === wanted) ?? modes[0];
  const usual = game.setupFor(mode);
  const whole = setup ? game.parseSetup({ ...usual, ...setup }) : usual;
  return { game, level, mode, match: new Match(game.rules(level.data), whole, seed) };
}

/**
 * Seats a bot at a play, with the match's seed as its own. It plays the first side, and the others
 * too unless `opponent` or the game names a bot for them.
 */
export function seatBot<Data, Setup, State, Command, Event>(
  { game, level, match }: Play<Data, Setup, State, Command, Event>,
  bot: Bot<Data, State, Command>,
  opponent = game.opponent?.(match.setup),
): Seat<State, Command> {
  const table = { data: level.data, seed: match.seed };
  const first = seat(bot, match.rules, table);
  if (!opponent) return first;
  const others = seat(opponent, match.rules, table);
  return { choose: (state, player) => (player === 0 ? first : others).choose(state, player) };
}
