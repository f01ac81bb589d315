import { signal } from '@preact/signals';
import type { PackFiles } from '../../formats/index.ts';
import type { Turns } from '../../formats/internal.ts';
import { areEqual, type Edition, editionOf, type Press, tuned } from './edition.ts';

/** Why the newest version of a pack is not the one that runs. */
export interface Mistake {
  readonly error: unknown;
  /** The files are sound, and the tuned numbers are at fault. */
  readonly isOfTurns?: boolean;
}

interface Surroundings extends Press {
  fetchFiles(): Promise<PackFiles>;
  /** Calls `change`, which puts another edition on the screen, and settles once that is shown. */
  present(change: () => void): Promise<void>;
}

/** Follows a pack through its edits and its tuning, and always has the last good version of it. */
export class Editions {
  readonly running = signal<Edition | undefined>(undefined);
  readonly mistake = signal<Mistake | undefined>(undefined);
  /** What the tuning panel shows, which may be ahead of what runs. */
  readonly turns = signal<Turns>(new Map());
  /** That of the last sound files. */
  readonly sound = signal<Edition | undefined>(undefined);
  readonly #surroundings: Surroundings;
  #ofFiles: Mistake | undefined;
  #before: Edition | undefined;
  #isStale = false;
  #work: Promise<void> = Promise.resolve();

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Reads the files again. */
  refresh(): Promise<void> {
    this.#isStale = true;
    return this.#catchUp();
  }

  tune(turns: Turns): Promise<void> {
    this.turns.value = turns;
    return this.#catchUp();
  }

  /** The running edition has failed on the screen, as with a picture that only a browser can fault. */
  withdraw(error: unknown): void {
    const [before, { present }] = [this.#before, this.#surroundings];
    this.#before = undefined;
    this.#ofFiles = { error };
    this.mistake.value = this.#ofFiles;
    this.sound.value = before;
    this.turns.value = before?.turns ?? new Map();
    void present(() => {
      this.running.value = before;
    });
  }

  /** One step at a time. Each works on the newest wishes, so those that pile up find nothing to do. */
  #catchUp(): Promise<void> {
    this.#work = this.#work.then(async () => {
      if (this.#isStale) await this.#readFiles();
      const ofTurns = await this.#run().catch((error: unknown) => ({ error, isOfTurns: true }));
      this.mistake.value = this.#ofFiles ?? ofTurns;
    });
    return this.#work;
  }

  async #readFiles(): Promise<void> {
    this.#isStale = false;
    try {
      const files = await this.#surroundings.fetchFiles();
      const known = this.sound.value;
      if (!known || !areEqual(known.files, files)) {
        const fresh = await editionOf(this.#surroundings, files, known);
        this.sound.value = fresh;
        this.turns.value = fresh.tuning.stillDue(this.turns.value);
      }
      this.#ofFiles = undefined;
    } catch (error) {
      this.#ofFiles = { error };
    }
  }

  async #run(): Promise<undefined> {
    const [sound, turns, running] = [this.sound.value, this.turns.value, this.running.value];
    const isCurrent = running?.files === sound?.files && areSame(running?.turns, turns);
    if (!sound || isCurrent) return;
    const next = areSame(sound.turns, turns)
      ? sound
      : await tuned(this.#surroundings, sound, turns);
    await this.#surroundings.present(() => {
      this.#before = running;
      this.running.value = next;
    });
  }
}

function areSame(one: Turns | undefined, other: Turns): boolean {
  return one?.size === other.size && [...one].every(([id, text]) => other.get(id) === text);
}
