import type { Problems } from 'gridwright/core';
import { field, type Pack, type PackFile, readCatalog } from 'gridwright/formats';
import { Belongings } from './look/belongings.ts';
import { COLOUR_FIELDS, type Colours, coloursIn } from './look/colours.ts';
import { NO_SCENES, readScenes, type Scenes } from './read-scenes.ts';
import { readWords, type Subjects, type Words } from './read-words.ts';

/** How a pack is shown and worked. The rules know nothing of it. */
export interface Look {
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
  readonly colours: Colours;
  readonly scenes: Scenes;
  readonly words: Words;
}

const USUAL = {
  building: 'menu',
  lives: 'number',
  reloading: false,
  headings: 'ribbon',
  'own-music': false,
  'performer-x': 0,
  'performer-y': -1,
} as const;

const offset = field.number({ least: -20, most: 20 });

const LOOK = {
  kind: 'look',
  most: 1,
  properties: {
    building: field.oneOf(['menu', 'bar'], 'a way to build').default(USUAL.building),
    lives: field.oneOf(['number', 'bar'], 'a way to show lives').default(USUAL.lives),
    reloading: field.yesOrNo().default(USUAL.reloading),
    headings: field.oneOf(['ribbon', 'sign'], 'a kind of heading').default(USUAL.headings),
    'own-music': field.yesOrNo().default(USUAL['own-music']),
    'performer-x': offset.default(USUAL['performer-x']),
    'performer-y': offset.default(USUAL['performer-y']),
    ...COLOUR_FIELDS,
  },
};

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
  function read<T>(name: string, reader: (file: PackFile) => T): T | undefined {
    const file = problems.attempt(() => pack.find(name));
    return file && reader(file);
  }

  const written = read('look.txt', (file) => readCatalog(file, LOOK, problems).at(0)?.values);
  const values = { ...USUAL, ...written };
  const belongings = new Belongings([pack, ...shipped]);
  const scenes = read('scenes.txt', (file) => readScenes(file, belongings, problems)) ?? NO_SCENES;
  const named = [...things, ...scenes.band, ...(scenes.credits?.entries ?? [])];
  return {
    building: values.building,
    lives: values.lives,
    reloading: values.reloading,
    headings: values.headings,
    ownMusic: values['own-music'],
    performerAt: { x: values['performer-x'], y: values['performer-y'] },
    colours: coloursIn(written ?? {}),
    scenes,
    words: read('words.txt', (file) => readWords(file, { things: named, levels }, problems)) ?? {},
  };
}
