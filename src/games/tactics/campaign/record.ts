import { versioned } from 'gridwright/core';
import { type Bookmark, parseBookmark } from 'gridwright/story';
import * as z from 'zod/mini';
import { arrivalSchema } from '../rules/commands.ts';
import type { Arrival } from '../rules/level.ts';
import { STRENGTHS, type Strength } from '../rules/setup.ts';
import { type Company, companySchema } from './company.ts';
import { type Ledger, ledgerSchema } from './ledger.ts';
import { type Lineup, lineupSchema } from './lineup.ts';
import { type Setting, settingSchema } from './setting.ts';

export interface Terms {
  readonly strength: Strength;
  /** In Classic play the fallen stay fallen; in Casual they return. */
  readonly isClassic: boolean;
  readonly seed: number;
}

/** All of a campaign that lies outside the rules. It is kept beside each step of a battle. */
export interface Thread {
  readonly bookmark: Bookmark;
  readonly setting: Setting;
  readonly company: Company;
  /** Those that the story has placed, and that have yet to enter a battle. */
  readonly arrivals: readonly Arrival[];
  /** The cues of this battle that have been played. */
  readonly heard: readonly string[];
  readonly ledger: Ledger;
}

/** A campaign as it is stored. */
export interface CampaignRecord {
  readonly terms: Terms;
  /** How many battles have been begun, so that each gets its own seed. */
  readonly begun: number;
  readonly thread: Thread;
  readonly lineup: Lineup;
  readonly battle?: FightRecord;
}

export interface FightRecord {
  /** The engine's own save of the play. */
  readonly save: unknown;
  readonly opening: Thread;
  readonly notes: readonly (readonly [number, Thread])[];
}

const threadSchema = z.object({
  bookmark: z.pipe(z.unknown(), z.transform(parseBookmark)),
  setting: settingSchema,
  company: companySchema,
  arrivals: z.array(arrivalSchema),
  heard: z.array(z.string()),
  ledger: ledgerSchema,
});

const recordSchema = z.object({
  terms: z.object({ strength: z.enum(STRENGTHS), isClassic: z.boolean(), seed: z.int() }),
  begun: z.int(),
  thread: threadSchema,
  lineup: lineupSchema,
  battle: z.optional(
    z.object({
      save: z.unknown(),
      opening: threadSchema,
      notes: z.array(z.tuple([z.int(), threadSchema])),
    }),
  ),
});

export const CAMPAIGN_RECORD = versioned<CampaignRecord>(
  { noun: 'campaign', version: 1 },
  recordSchema,
);
