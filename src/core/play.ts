import type { Bot, Seat } from './bot.ts';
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
  { mode: wanted, seed = 1 }: { mode?: string; seed?: number } = {},
): Play<Data, Setup, State, Command, Event> {
  const modes = game.modesOf(level.data);
  const mode = modes.find((offered) => offered === wanted) ?? modes[0];
  return { game, level, mode, match: new Match(game.rules(level.data), game.setupFor(mode), seed) };
}

/** Seats a bot at a play, with the match's seed as its own. */
export function seatBot<Data, Setup, State, Command, Event>(
  { level, match }: Play<Data, Setup, State, Command, Event>,
  bot: Bot<Data, State, Command>,
): Seat<State, Command> {
  return bot.join({
    data: level.data,
    seed: match.seed,
    refuse: (state, player, command) => match.rules.refuse(state, player, command),
  });
}
