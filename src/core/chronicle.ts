import type { LogEntry } from './history.ts';
import type { Match } from './match.ts';

/** One command of a match, with what came of it. */
export interface Deed<Command, Event> extends LogEntry<Command> {
  /** How many commands came before it. */
  readonly index: number;
  readonly events: readonly Event[];
}

/**
 * The past of a match, to read and to look at. It plays the log again on a match of its own, so
 * the real one stays as it is, and a match that was resumed from a save has its whole past too.
 *
 * @example
 * const chronicle = new Chronicle(match);
 * const last = chronicle.deeds.at(-1);
 * draw(chronicle.stateBefore(last));
 */
export class Chronicle<Setup, State, Command, Event> {
  readonly deeds: readonly Deed<Command, Event>[];
  readonly #past: Match<Setup, State, Command, Event>;

  constructor(match: Match<Setup, State, Command, Event>) {
    const past = match.rerun();
    const { log } = match.history();
    let events: Event[] = [];
    const stopListening = past.listen((event) => events.push(event));
    const deeds: Deed<Command, Event>[] = [];
    for (let index = past.now.commands; past.redo(); index++) {
      deeds.push({ ...log[index], index, events });
      events = [];
    }
    stopListening();
    this.deeds = deeds;
    this.#past = past;
  }

  /** It holds until this is asked again. */
  stateBefore({ tick, index }: Deed<Command, Event>): State {
    this.#past.seek({ tick, commands: index });
    return this.#past.state;
  }
}
