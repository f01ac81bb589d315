import * as z from 'zod/mini';
import type { BoardPlay, Strength } from '../board/index.ts';
import { STRENGTHS } from '../board/internal.ts';
import type { Outcome } from '../core/index.ts';

export const COLOURS = ['red', 'blue', 'green', 'gold', 'plum', 'ivory'] as const;
export type Colour = (typeof COLOURS)[number];

const GUESTS = ['guest-1', 'guest-2'] as const;

export const LONGEST_NAME = 16;

export const seatSchema = z.object({
  /** A person, or the computer at a strength. Each has a face of its own. */
  who: z.enum([...GUESTS, ...STRENGTHS]),
  /** Empty for the usual one, which follows the language. */
  name: z.string(),
  colour: z.enum(COLOURS),
});

/** Who plays one side. */
export type Seat = z.infer<typeof seatSchema>;

export interface SeatedPlay {
  readonly play: BoardPlay;
  readonly seats: readonly Seat[];
}

export function strengthOf({ who }: Seat): Strength | undefined {
  return STRENGTHS.find((strength) => strength === who);
}

/** The side of a person who plays against the computer. */
export function loneSideOf(seats: readonly Seat[]): number | undefined {
  const computer = seats.findIndex(strengthOf);
  return computer < 0 ? undefined : 1 - computer;
}

/** How the people at the screen take an outcome: only the computer's win is a defeat. */
export function resultAt(seats: readonly Seat[], outcome: Outcome): 'victory' | 'defeat' | 'draw' {
  if (outcome.kind !== 'win') return 'draw';
  return strengthOf(seats[outcome.winner]) ? 'defeat' : 'victory';
}

export function twoPeople(
  colours: readonly Colour[],
  names: readonly (string | undefined)[] = [],
): Seat[] {
  return GUESTS.map((who, side) => ({ who, name: names[side] ?? '', colour: colours[side] }));
}
