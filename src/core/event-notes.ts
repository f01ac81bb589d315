import { type Moment, stepsTo } from './history.ts';
import type { Match } from './match.ts';

/** A note, with the moment just after the tick or command that it is about. */
export interface EventNote<Note> extends Moment {
  readonly note: Note;
}

/**
 * Notes on the events of a match, from its start to its end wherever the playhead is: for the marks
 * of a timeline, or a chart. Nothing of it is saved, as `recall` can write it again.
 *
 * @example
 * const sales = new EventNotes(match, (event, state) => (event.type === 'sold' ? state.gold : undefined));
 * for (const share of sales.recall()) showProgress(share);
 * plot(sales.notes);
 */
export class EventNotes<Setup, State, Command, Event, Note> {
  readonly #match: Match<Setup, State, Command, Event>;
  readonly #noteOf: (event: Event, state: State) => Note | undefined;
  #notes: EventNote<Note>[] = [];
  /** Up to this many steps, the match was played before anybody listened. */
  #unheard: number;
  /** Events up to this many steps are old: the playhead is only passing them again. */
  #known: number;
  /** The match's revision at its newest step, all of whose events are new. */
  #newest = -1;
  /** Stops listening. */
  readonly close: () => void;

  constructor(
    match: Match<Setup, State, Command, Event>,
    noteOf: (event: Event, state: State) => Note | undefined,
  ) {
    this.#match = match;
    this.#noteOf = noteOf;
    this.#unheard = stepsTo(match.end);
    this.#known = this.#unheard;
    this.close = match.listen(
      (event) => this.#hear(event),
      () => this.#forgetAfter(stepsTo(match.now)),
    );
  }

  /** In the order of time. It is the same array for as long as it has only grown. */
  get notes(): readonly EventNote<Note>[] {
    return this.#notes;
  }

  /** Notes what happened before this began to listen, a little at a time. It yields how far it is, from 0 to 1. */
  *recall(): Generator<number, void> {
    if (this.#unheard === 0) return;
    const past: EventNote<Note>[] = [];
    yield* this.#match.relive((event, state, at) => {
      const note = this.#noteOf(event, state);
      if (note !== undefined) past.push({ ...at, note });
    });
    this.#notes = [...past.filter((noted) => stepsTo(noted) <= this.#unheard), ...this.#notes];
    this.#unheard = 0;
  }

  #hear(event: Event): void {
    const { now, state } = this.#match;
    const steps = stepsTo(now);
    if (steps > this.#known) {
      this.#known = steps;
      this.#newest = this.#match.revision;
    }
    const note = this.#newest === this.#match.revision ? this.#noteOf(event, state) : undefined;
    if (note !== undefined) this.#notes.push({ ...now, note });
  }

  #forgetAfter(steps: number): void {
    this.#notes = this.#notes.filter((noted) => stepsTo(noted) <= steps);
    this.#unheard = Math.min(this.#unheard, steps);
    this.#known = steps;
  }
}
