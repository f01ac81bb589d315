import * as z from 'zod/mini';
import type { Lore } from '../pack/lore.ts';

const MOST_BACKLOG = 150;

const actor = z.optional(z.object({ speaker: z.string(), mood: z.optional(z.string()) }));
const said = z.object({
  speaker: z.optional(z.string()),
  text: z.string(),
  isChoice: z.optional(z.boolean()),
});

export const settingSchema = z.object({
  background: z.optional(z.string()),
  music: z.optional(z.string()),
  chapter: z.optional(z.string()),
  left: actor,
  right: actor,
  /** The side that spoke last. */
  last: z.optional(z.enum(['left', 'right'])),
  backlog: z.array(said),
});

/** What is to be seen and heard of the story now, and what has been said. */
export type Setting = Readonly<z.infer<typeof settingSchema>>;

const SIDES_OF_STAGE = ['left', 'right'] as const;

export function cleared(setting: Setting): Setting {
  return { ...setting, left: undefined, right: undefined, last: undefined };
}

/** A speaker keeps its side. A newcomer takes an empty one, or that of whoever spoke less lately. */
export function withSpeaker(setting: Setting, lore: Lore, speaker: string, mood?: string): Setting {
  const side =
    lore.speakers.get(speaker)?.stands ??
    SIDES_OF_STAGE.find((one) => setting[one]?.speaker === speaker) ??
    SIDES_OF_STAGE.find((one) => !setting[one]) ??
    (setting.last === 'left' ? 'right' : 'left');
  return { ...setting, [side]: { speaker, mood }, last: side };
}

export function without(setting: Setting, speaker: string): Setting {
  const side = SIDES_OF_STAGE.find((one) => setting[one]?.speaker === speaker);
  return side ? { ...setting, [side]: undefined } : setting;
}

export function withSaid(setting: Setting, line: z.infer<typeof said>): Setting {
  return { ...setting, backlog: [...setting.backlog, line].slice(-MOST_BACKLOG) };
}
