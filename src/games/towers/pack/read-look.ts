import type { Problems } from 'gridwright/core';
import {
  field,
  type Pack,
  readTheme,
  readWords,
  type Subjects,
  type Theme,
  themeSchema,
  type Words,
} from 'gridwright/formats';
import { PHRASEBOOK } from '../phrases.ts';
import { Belongings } from './look/belongings.ts';
import { NO_SCENES, readScenes, type Scenes } from './read-scenes.ts';

/** How a pack is shown and worked. The rules know nothing of it. */
export interface Look extends Theme {
  /** From a menu beside the tile, or from a bar along the screen's edge. */
  readonly building: 'menu' | 'bar';
  readonly lives: 'number' | 'bar';
  /** Towers show how far they have reloaded. */
  readonly reloading: boolean;
  readonly headings: 'ribbon' | 'sign';
  /** The player may pick audio files to hear in place of the pack's music. */
  readonly ownMusic: boolean;
  /** Where the performer stands, in tiles from the castle's foot. */
  readonly performerAt: { readonly x: number; readonly y: number };
  readonly scenes: Scenes;
  readonly words: Words;
}

const offset = field.number({ least: -20, most: 20 });

export const LOOK = themeSchema({
  building: field.oneOf(['menu', 'bar'], 'a way to build').default('menu'),
  lives: field.oneOf(['number', 'bar'], 'a way to show lives').default('number'),
  reloading: field.yesOrNo().default(false),
  headings: field.oneOf(['ribbon', 'sign'], 'a kind of heading').default('ribbon'),
  'own-music': field.yesOrNo().default(false),
  'performer-x': offset.default(0),
  'performer-y': offset.default(-1),
});

/**
 * Reads `look.txt`, `scenes.txt` and `words.txt`, none of which a pack need have. `shipped` are the
 * packs that have the pictures and tunes that it lacks.
 */
export function readLook(
  pack: Pack,
  shipped: readonly Pack[],
  { things, levels }: Subjects,
  problems: Problems,
): Look {
  const { theme, values } = readTheme(pack, LOOK, problems);
  const belongings = new Belongings([pack, ...shipped]);
  const file = problems.attempt(() => pack.find('scenes.txt'));
  const scenes = file ? readScenes(file, belongings, problems) : NO_SCENES;
  const named = [...things, ...scenes.band, ...(scenes.credits?.entries ?? [])];
  return {
    ...theme,
    building: values.building,
    lives: values.lives,
    reloading: values.reloading,
    headings: values.headings,
    ownMusic: values['own-music'],
    performerAt: { x: values['performer-x'], y: values['performer-y'] },
    scenes,
    words: readWords(pack, PHRASEBOOK, { things: named, levels }, problems),
  };
}
