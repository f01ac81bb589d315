import { type Retraced, recordSave, resumeSave, StepNotes, verdict } from 'gridwright/core';
import { type TacticsPlay, tactics } from '../game.ts';
import type { Cue } from '../pack/cue.ts';
import { factsOf, isDue } from './cues.ts';
import type { Narrator } from './narrator.ts';
import type { FightRecord, Thread } from './record.ts';

/** A campaign's battle, with the story's state beside each of its steps. */
export class Fight {
  readonly play: TacticsPlay;
  /** As things stood before it, for a retry. */
  readonly opening: Thread;
  readonly #threads: StepNotes<Thread>;

  static resume({ save, opening, notes }: FightRecord): Fight {
    return new Fight(resumeSave(tactics, save, 'save'), opening, new StepNotes(notes));
  }

  constructor(play: TacticsPlay, opening: Thread, threads = new StepNotes<Thread>()) {
    this.play = play;
    this.opening = opening;
    this.#threads = threads;
  }

  /** What the story may read of it. */
  get facts(): ReadonlyMap<string, boolean | number> {
    const { level, match } = this.play;
    return factsOf(level.data, match.state, verdict(match.outcome) === 'won');
  }

  record(): FightRecord {
    return { save: recordSave(this.play), opening: this.opening, notes: this.#threads.notes };
  }

  /** The same fight with another play of its commands, some of which may have been left out. */
  after({ play, commandsAt }: Retraced<TacticsPlay>): Fight {
    const notes = this.#threads.notes.map(([step, note]) => [commandsAt(step), note] as const);
    return new Fight(play, this.opening, new StepNotes(notes));
  }

  /** Goes back to when so many commands had been given, and says how the story stood then. */
  rewind(commands: number): Thread {
    const { match } = this.play;
    match.seek({ tick: 0, commands });
    match.branch();
    return this.#threads.at(match.now.commands) ?? this.opening;
  }

  dueAmong(cues: readonly Cue[], { heard }: Thread): Cue | undefined {
    const { state, outcome } = this.play.match;
    return cues.find(
      (cue) => isDue(cue, state, outcome !== undefined) && !heard.includes(nameOf(cue)),
    );
  }

  /** Brings on those whom the story has placed, and starts the next of the scenes that are due. */
  follow(narrator: Narrator, cues: readonly Cue[]): void {
    const { level, match } = this.play;
    for (;;) {
      const { thread } = narrator;
      const [arrival, ...arrivals] = thread.arrivals;
      const cue = narrator.battleCalledFor === undefined ? undefined : this.dueAmong(cues, thread);
      this.#threads.write(match.now.commands, thread);
      if (arrival) {
        narrator.change({ arrivals });
        // A saved battle plays by the kinds that it began with.
        const isKnown = level.data.units.some(({ name }) => name === arrival.unit);
        if (isKnown) match.submit({ type: 'arrive', ...arrival });
      } else if (cue) {
        narrator.change({ heard: [...thread.heard, nameOf(cue)] });
        narrator.tell(this.facts);
        narrator.interrupt(cue.knot);
      } else return;
    }
  }
}

function nameOf(cue: Cue): string {
  return JSON.stringify(cue);
}
