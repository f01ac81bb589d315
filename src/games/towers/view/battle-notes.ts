import { signal as createSignal } from '@preact/signals';
import { type EventNote, EventNotes } from 'gridwright/core';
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
export class BattleNotes {
  readonly marks = createSignal<readonly TimelineMark[]>([]);
  readonly #events: EventNotes<Setup, State, Command, Event, Note>;
  /** Plays what happened before this page opened the battle again, between frames. */
  readonly #recalling: Generator<number, void>;
  /** The notes that the marks were made from. While it is the same list, it has only grown. */
  #marked: { notes: readonly EventNote<Note>[]; count: number } = { notes: [], count: 0 };

  constructor({ match }: TowersPlay, signal: AbortSignal) {
    this.#events = new EventNotes(match, noteOf);
    signal.addEventListener('abort', this.#events.close);
    this.#recalling = this.#events.recall();
    inSlices(this.#recalling, () => {}, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  /** All of them, even if that means finishing the recall at once. */
  get all(): readonly EventNote<Note>[] {
    for (const _share of this.#recalling);
    return this.#events.notes;
  }

  /** Call it once a frame. */
  sync(): void {
    const { notes } = this.#events;
    const hasOnlyGrown = notes === this.#marked.notes;
    const fresh = notes.slice(hasOnlyGrown ? this.#marked.count : 0).flatMap(marksOf);
    this.#marked = { notes, count: notes.length };
    if (hasOnlyGrown && fresh.length === 0) return;
    this.marks.value = hasOnlyGrown ? [...this.marks.value, ...fresh] : fresh;
  }

  /** The enemy that did the last harm. */
  get lastHarm(): { readonly unit: number; readonly wave: number } | undefined {
    return this.all.flatMap(({ note: { event } }) => ('harm' in event ? [event] : [])).at(-1);
  }

  /** The tick at which a wave began. */
  startOf(wave: number): number {
    const isStart = ({ note: { event } }: EventNote<Note>) =>
      event.type === 'wave-started' && event.wave === wave;
    return this.all.find(isStart)?.tick ?? 0;
  }
}

function noteOf(event: Event, { gold, lives }: State): Note | undefined {
  const matters = event.type in MARKS || event.type === 'killed' || event.type === 'spell-landed';
  return matters ? { event, gold, lives } : undefined;
}

function marksOf({ tick, note: { event } }: EventNote<Note>): TimelineMark[] {
  const kind = MARKS[event.type];
  const label = event.type === 'wave-started' ? String(event.wave) : undefined;
  return kind ? [{ tick, kind, label }] : [];
}
