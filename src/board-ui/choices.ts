import { type ReadonlySignal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { STRENGTHS } from '../board/internal.ts';
import { versioned } from '../core/index.ts';
import type { Store } from '../storage/index.ts';
import { COLOURS, type Colour, type Seat, twoPeople } from './seats.ts';

const colour = z.enum(COLOURS);

/** The pairs hold the first person's, and then the other player's. */
const choicesSchema = z.object({
  level: z.string(),
  againstComputer: z.boolean(),
  strength: z.enum(STRENGTHS),
  /** The first person's. Side 0 begins. */
  side: z.literal([0, 1]),
  names: z.tuple([z.string(), z.string()]),
  colours: z.tuple([colour, colour]).check(z.refine(([one, other]) => one !== other)),
  /** A game has been played to its end, or the lessons were sent away. */
  isTaught: z.boolean(),
});

const CHOICES = versioned({ noun: 'board choices', version: 1 }, choicesSchema);

/** What the player chose for the last new game. */
export type Choices = z.infer<typeof choicesSchema>;

export interface KeptChoices {
  readonly current: ReadonlySignal<Choices>;
  change(change: Partial<Choices>): void;
}

export async function openChoices(
  store: Store,
  pack: string,
  level: string,
  colours: readonly [Colour, Colour],
): Promise<KeptChoices> {
  const usual: Choices = {
    level,
    againstComputer: true,
    strength: 'medium',
    side: 0,
    names: ['', ''],
    colours: [...colours],
    isTaught: false,
  };
  const slot = await store.engineSlot([pack, 'choices'], CHOICES);
  const current = signal<Choices>(slot.found ?? usual);
  return {
    current,
    change(change) {
      current.value = { ...current.value, ...change };
      void slot.update((stored) => ({ ...(stored ?? usual), ...change }));
    },
  };
}

/** Who sits where, by side. */
export function seatsOf({ againstComputer, strength, side, names, colours }: Choices): Seat[] {
  const [first, second] = twoPeople(colours, names);
  const other = againstComputer ? { ...second, who: strength, name: '' } : second;
  return side === 0 ? [first, other] : [other, first];
}
