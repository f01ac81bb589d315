import type { Problems } from 'gridwright/core';
import {
  type Pack,
  readTheme,
  readWords,
  type Theme,
  themeSchema,
  type Words,
} from 'gridwright/formats';
import { PHRASEBOOK } from '../phrases.ts';
import type { Lore } from './lore.ts';

/** How a pack is shown. The rules know nothing of it. */
export interface PackLook extends Theme {
  readonly words: Words;
}

export const LOOK = themeSchema({});

/** Reads `look.txt` and `words.txt`, which a pack need not have. */
export function readLook(
  pack: Pack,
  lore: Lore,
  battles: readonly string[],
  problems: Problems,
): PackLook {
  const { theme } = readTheme(pack, LOOK, problems);
  const { speakers, weapons, skills, items, terrains } = lore;
  const things = [speakers, weapons, skills, items, terrains].flatMap((list) => [...list.keys()]);
  return { ...theme, words: readWords(pack, PHRASEBOOK, { things, levels: battles }, problems) };
}
