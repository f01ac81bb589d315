import * as z from 'zod/mini';
import { versioned } from '../core/index.ts';
import type { Slot, Store } from './store.ts';

export const PROGRESS = versioned(
  { noun: 'progress', version: 1 },
  z.object({
    best: z.array(z.object({ level: z.string(), mode: z.string(), score: z.number() })),
  }),
);

type Stored = Parameters<typeof PROGRESS.stamp>[0];
type Best = Stored['best'];

/** The best score of each level and mode of one pack. Scores only ever rise. */
export class Progress {
  readonly #slot: Slot<Stored>;
  #best: Best;

  /** `pack` is the key that a game's saves are kept under. */
  static async load(store: Store, pack: string): Promise<Progress> {
    return new Progress(await store.engineSlot([pack, 'progress'], PROGRESS));
  }

  private constructor(slot: Slot<Stored>) {
    this.#slot = slot;
    this.#best = bestOf([...slot.earlier, slot.found].flatMap((stored) => stored?.best ?? []));
  }

  /** The best score in one mode, or in any. */
  best(level: string, mode?: string): number | undefined {
    const scores = this.#best
      .filter((entry) => entry.level === level && (mode === undefined || entry.mode === mode))
      .map(({ score }) => score);
    return scores.length > 0 ? Math.max(...scores) : undefined;
  }

  /** Says whether the score has reached the store. */
  record(level: string, mode: string, score: number): Promise<boolean> {
    this.#best = bestOf([...this.#best, { level, mode, score }]);
    return this.#slot.update((stored) => {
      this.#best = bestOf([...(stored?.best ?? []), ...this.#best]);
      return { best: this.#best };
    });
  }
}

export function bestOf(entries: Best): Best {
  const rising = entries.toSorted((a, b) => a.score - b.score);
  return [...new Map(rising.map((e) => [JSON.stringify([e.level, e.mode]), e])).values()];
}
