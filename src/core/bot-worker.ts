import { type Seat, seat, submitForBot } from './bot.ts';
import type { Game } from './game.ts';
import type { Play } from './play.ts';

/** Either end of a line to a worker: a `Worker`, its `self`, or a `MessagePort`. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
}

interface Question<Data, State> {
  readonly id: number;
  /** Sent with the first question of a play. */
  readonly table?: { readonly data: Data; readonly setup: unknown; readonly seed: number };
  readonly state: State;
  readonly player: number;
}

interface Answer<Command> {
  readonly id: number;
  readonly command?: Command;
  readonly failure?: string;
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
  port.addEventListener('message', (event) => {
    const { id, table, state, player } = (event as { data: Question<Data, State> }).data;
    try {
      if (table) {
        const bot = game.opponent?.(table.setup as Setup);
        seated = bot && seat(bot, game.rules(table.data), { data: table.data, seed: table.seed });
      }
      if (!seated) throw new Error(`The game ${game.id} has no opponent.`);
      port.postMessage({ id, command: seated.choose(state, player) });
    } catch (error) {
      port.postMessage({ id, failure: String(error) });
    }
  });
}

/** A game's opponent, thinking in a worker so that the page stays alive. */
export class RemoteOpponent {
  readonly #port: Port;
  readonly #waiting = new Map<number, (answer: Answer<unknown>) => void>();
  #asked = 0;
  #seatedAt: object | undefined;
  #failure: string | undefined;

  constructor(port: Port) {
    this.#port = port;
    port.addEventListener('message', (event) =>
      this.#hear((event as { data: Answer<unknown> }).data),
    );
    port.addEventListener('error', () => {
      this.#failure = 'its worker could not be run';
      for (const id of this.#waiting.keys()) this.#hear({ id, failure: this.#failure });
    });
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
    const { command, failure } = await this.#ask({ id: ++this.#asked, table, state, player });
    if (failure !== undefined) throw new Error(`The computer could not move: ${failure}`);

    return () => {
      if (match.revision !== revision || command === undefined) return false;
      submitForBot(match, command as Command);
      return true;
    };
  }

  #ask(question: Question<unknown, unknown>): Promise<Answer<unknown>> {
    return new Promise((resolve) => {
      this.#waiting.set(question.id, resolve);
      if (this.#failure === undefined) this.#port.postMessage(question);
      else this.#hear({ id: question.id, failure: this.#failure });
    });
  }

  #hear(answer: Answer<unknown>): void {
    this.#waiting.get(answer.id)?.(answer);
    this.#waiting.delete(answer.id);
  }
}
