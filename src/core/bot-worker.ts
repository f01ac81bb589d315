import { type Seat, seat, submitForBot } from './bot.ts';
import type { Game } from './game.ts';
import type { Play } from './play.ts';
import { answerOn, type Port, WorkerLine } from './worker-line.ts';

export type { Port };

interface Question<Data, State> {
  /** Sent with the first question of a play. */
  readonly table?: { readonly data: Data; readonly setup: unknown; readonly seed: number };
  readonly state: State;
  readonly player: number;
}

/**
 * All that a game's worker has to do: it answers a `RemoteOpponent`.
 *
 * @example
 * serveOpponent(tactics, self);
 */
export function serveOpponent<Data, Setup, State, Command, Event>(
  game: Game<Data, Setup, State, Command, Event>,
  port: Port,
): void {
  let seated: Seat<State, Command> | undefined;
  answerOn(port, ({ table, state, player }: Question<Data, State>) => {
    if (table) {
      const bot = game.opponent?.(table.setup as Setup);
      seated = bot && seat(bot, game.rules(table.data), { data: table.data, seed: table.seed });
    }
    if (!seated) throw new Error(`The game ${game.id} has no opponent.`);
    return seated.choose(state, player);
  });
}

/** A game's opponent, thinking in a worker so that the page stays alive. */
export class RemoteOpponent {
  readonly #line: WorkerLine<Question<unknown, unknown>>;
  #seatedAt: object | undefined;

  constructor(port: Port) {
    this.#line = new WorkerLine(port);
  }

  /**
   * Has it think about a play as it stands. The function that comes back makes the move and says
   * so, or does nothing if the match has changed meanwhile.
   */
  async think<Data, Setup, State, Command, Event>({
    level,
    match,
  }: Play<Data, Setup, State, Command, Event>): Promise<() => boolean> {
    const { revision, setup, seed, state, toMove: player } = match;
    const table = this.#seatedAt === match ? undefined : { data: level.data, setup, seed };
    this.#seatedAt = match;
    const command = await this.#line.ask<Command | undefined>({ table, state, player });

    return () => {
      if (match.revision !== revision || command === undefined) return false;
      submitForBot(match, command);
      return true;
    };
  }
}
