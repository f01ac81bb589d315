import { checked } from 'gridwright/core';
import * as z from 'zod/mini';
import { MOST, POINTS_A_LEVEL, type Tile } from './level.ts';
import { listOf, tile, whole } from './schemas.ts';

/** How well the enemy thinks. These are the game's modes, the default first. */
export const STRENGTHS = ['normal', 'easy', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Setup {
  readonly strength: Strength;
  /** In place of the battle's default party. */
  readonly party?: readonly Deployed[];
  /** Only in a story: the flags that it has set. A story may also bring units on. */
  readonly flags?: readonly string[];
}

/** A weapon that somebody owns. */
export interface Owned {
  readonly name: string;
  /** Those left; 0 if it never wears out. */
  readonly uses: number;
}

/** What a unit takes from one battle to the next. */
export interface Member {
  readonly unit: string;
  readonly level: number;
  readonly experience: number;
  readonly weapons: readonly Owned[];
  readonly items: readonly string[];
}

export interface Deployed extends Member {
  readonly at: Tile;
}

export const ownedSchema = z.object({ name: z.string(), uses: whole(0, MOST.figure) });

export const memberSchema = z.object({
  unit: z.string(),
  level: whole(1, MOST.level),
  experience: whole(0, POINTS_A_LEVEL - 1),
  weapons: listOf(ownedSchema, MOST.carried),
  items: listOf(z.string(), MOST.carried),
});

const setupSchema = z.object({
  strength: z.enum(STRENGTHS),
  party: z.optional(listOf(z.extend(memberSchema, { at: tile }), MOST.units)),
  flags: z.optional(z.array(z.string())),
});

export function parseSetup(input: unknown): Setup {
  return checked(setupSchema, input);
}
