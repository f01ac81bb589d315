import type { LogEntry } from './history.ts';
import type { Match } from './match.ts';

/** One command of a match, with what came of it. */
export interface PlayedCommand<Command, Event> extends LogEntry<Command> {
  /** How many commands came before it. */
  readonly index: number;
  readonly events: readonly Event[];
}

/**
 * The past of a match, to read and to look at. It plays the log again on a match of its own, so
 * the real one stays as it is, and a match that was resumed from a save has its whole past too.
 *
 * @example
 * const past = new CommandHistory(match);
 * const last = past.commands.at(-1);
 * draw(past.stateBefore(last));
 */
export class CommandHistory<Setup, State, Command, Event> {
  readonly commands: readonly PlayedCommand<Command, Event>[];
  readonly #past: Match<Setup, State, Command, Event>;

  constructor(match: Match<Setup, State, Command, Event>) {
    const past = match.rerun();
    const { log } = match.history();
    let events: Event[] = [];
    const stopListening = past.listen((event) => events.push(event));
    const commands: PlayedCommand<Command, Event>[] = [];
    for (let index = past.now.commands; past.redo(); index++) {
      commands.push({ ...log[index], index, events });
      events = [];
    }
    stopListening();
    this.commands = commands;
    this.#past = past;
  }

  /** The state just before a command. The object is good only until this is asked again. */
  stateBefore({ tick, index }: PlayedCommand<Command, Event>): State {
    this.#past.seek({ tick, commands: index });
    return this.#past.state;
  }
}
