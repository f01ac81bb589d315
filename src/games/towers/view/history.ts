import { signal as createSignal } from '@preact/signals';
import { Annals, type Noted } from 'gridwright/core';
import { inSlices, type TimelineMark } from 'gridwright/ui';
import type { TowersPlay } from '../game.ts';
import type { Command } from '../rules/commands.ts';
import type { Event } from '../rules/events.ts';
import type { Setup, State } from '../rules/state.ts';

/** An event that matters afterwards, with the gold and the lives that it left. */
export interface Note {
  readonly event: Event;
  readonly gold: number;
  readonly lives: number;
}

const MARKS: Partial<Record<Event['type'], TimelineMark['kind']>> = {
  'wave-started': 'stage',
  built: 'deed',
  upgraded: 'deed',
  sold: 'deed',
  leaked: 'loss',
  struck: 'loss',
};

/** What has happened in a battle, for its timeline and its report. */
export class History {
  /** False while what happened before this page opened the battle is being played again. */
  readonly isWhole = createSignal(false);
  readonly marks = createSignal<readonly TimelineMark[]>([]);
  readonly #annals: Annals<Setup, State, Command, Event, Note>;
  /** The notes that the marks were made from. While it is the same list, it has only grown. */
  #marked: { notes: readonly Noted<Note>[]; count: number } = { notes: [], count: 0 };

  constructor({ match }: TowersPlay, signal: AbortSignal) {
    this.#annals = new Annals(match, noteOf);
    signal.addEventListener('abort', this.#annals.close);
    inSlices(this.#annals.recall(), () => {}, signal).then(
      () => {
        this.isWhole.value = true;
      },
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  get notes(): readonly Noted<Note>[] {
    return this.#annals.notes;
  }

  /** Call it once a frame. */
  sync(): void {
    const { notes } = this;
    const hasOnlyGrown = notes === this.#marked.notes;
    const fresh = notes.slice(hasOnlyGrown ? this.#marked.count : 0).flatMap(marksOf);
    this.#marked = { notes, count: notes.length };
    if (hasOnlyGrown && fresh.length === 0) return;
    this.marks.value = hasOnlyGrown ? [...this.marks.value, ...fresh] : fresh;
  }

  /**
   * The tick at which the wave began whose enemy took the last life. A later wave may have started
   * by then, but going back to that one would come too late.
   */
  get fatalWaveAt(): number {
    const [wave] = this.notes
      .flatMap(({ note: { event } }) => ('harm' in event ? [event.wave] : []))
      .slice(-1);
    const start = this.notes.find(
      ({ note: { event } }) => event.type === 'wave-started' && event.wave === wave,
    );
    return start?.tick ?? 0;
  }
}

function noteOf(event: Event, { gold, lives }: State): Note | undefined {
  const matters = event.type in MARKS || event.type === 'killed' || event.type === 'spell-landed';
  return matters ? { event, gold, lives } : undefined;
}

function marksOf({ tick, note: { event } }: Noted<Note>): TimelineMark[] {
  const kind = MARKS[event.type];
  const label = event.type === 'wave-started' ? String(event.wave) : undefined;
  return kind ? [{ tick, kind, label }] : [];
}
