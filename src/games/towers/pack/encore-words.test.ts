import { readFileSync } from 'node:fs';
import { Problems } from 'gridwright/core';
import { Pack, readWords } from 'gridwright/formats';
import { expect, test } from 'vitest';
import { PHRASEBOOK } from '../phrases.ts';

const FIGHTING = ['light', 'medium', 'heavy', 'static', 'bomb', 'heal'];
const things = [...FIGHTING, 'vesper', 'tavi', 'marlo', 'band', 'makers', 'lettering'];
const bytes = readFileSync(new URL('../../../../packs/encore/words.txt', import.meta.url));
const problems = new Problems();
const words = readWords(
  new Pack(new Map([['words.txt', bytes]])),
  PHRASEBOOK,
  { things, levels: ['stage'] },
  problems,
);

test('Encore names and explains its towers, its spells and its enemy', () => {
  expect(problems.list).toEqual([]);
  const keys = FIGHTING.flatMap((thing) => [`name.${thing}`, `about.${thing}`]);
  expect(Object.keys(words.en)).toEqual(expect.arrayContaining(keys));
});

// A message that a language lacks would be shown in English.
test.each(['de', 'es', 'fr', 'it'])('Encore has all its words in %s', (language) => {
  expect(Object.keys(words[language])).toEqual(Object.keys(words.en));
});
