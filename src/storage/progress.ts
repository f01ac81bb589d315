import * as z from 'zod/mini';
import { checked } from '../core/index.ts';
import type { Slot, Store } from './store.ts';

const progressSchema = z.object({
  version: z.literal(1),
  best: z.array(z.object({ level: z.string(), mode: z.string(), score: z.number() })),
});

type Stored = z.infer<typeof progressSchema>;
type Best = Stored['best'];

/** The best score of each level and mode of one pack. Scores only ever rise. */
export class Progress {
  readonly #slot: Slot<Stored>;
  #best: Best;

  static async load(store: Store, pack: string): Promise<Progress> {
    return new Progress(await store.slot([pack, 'progress'], (s) => checked(progressSchema, s)));
  }

  private constructor(slot: Slot<Stored>) {
    this.#slot = slot;
    this.#best = merge([...slot.earlier, slot.found].flatMap((stored) => stored?.best ?? []));
  }

  /** The best score in one mode, or in any. */
  best(level: string, mode?: string): number | undefined {
    const scores = this.#best
      .filter((entry) => entry.level === level && (mode === undefined || entry.mode === mode))
      .map(({ score }) => score);
    return scores.length > 0 ? Math.max(...scores) : undefined;
  }

  record(level: string, mode: string, score: number): Promise<void> {
    this.#best = merge([...this.#best, { level, mode, score }]);
    return this.#slot.update((stored): Stored => {
      this.#best = merge([...(stored?.best ?? []), ...this.#best]);
      return { version: 1, best: this.#best };
    });
  }
}

function merge(entries: Best): Best {
  const rising = entries.toSorted((a, b) => a.score - b.score);
  return [...new Map(rising.map((e) => [JSON.stringify([e.level, e.mode]), e])).values()];
}
