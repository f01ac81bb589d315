import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { Problems } from '../src/core/index.ts';
import { formatProblem } from '../src/core/problem.ts';
import { GLYPHS } from '../src/formats/art/glyphs.ts';
import { packOf } from '../src/formats/files.fixture.ts';
import { readWords } from '../src/formats/index.ts';
import { LANGUAGES, withShared } from '../src/formats/words/phrasebook.ts';
import { spellOut as spellOutOver } from '../src/formats/words/spell-out.ts';
import { PHRASEBOOK as TACTICS } from '../src/games/tactics/phrases.ts';
import { PHRASEBOOK as TOWERS } from '../src/games/towers/phrases.ts';

function read(text, book = TOWERS) {
  const problems = new Problems();
  const pack = packOf({ 'words.txt': text.replaceAll('|', '\n') });
  const words = readWords(pack, book, { things: ['iron sword'], levels: ['1'] }, problems);
  return { words, faults: problems.list.map(formatProblem) };
}

const USUAL = new Map();
for (const book of [TOWERS, TACTICS]) {
  const messages = { en: book.english };
  for (const [code, load] of Object.entries(book.translations)) messages[code] = await load();
  USUAL.set(book, messages);
}
const phrasesIn = (book, code) => withShared(USUAL.get(book)[code], code);
const spellOut = (words, book, code) => spellOutOver(words, book, code, USUAL.get(book)[code]);

function say(text, language, key, values) {
  const { words, faults } = read(text);
  expect(faults).toEqual([]);
  return new IntlMessageFormat(spellOut(words, TOWERS, language)[key], language).format(values);
}

describe('a renamed term', () => {
  const SPACE = 'words en|gold crystal, crystals|lives shield, shields|castle tower|tower obelisk';

  test.each([
    ['gold', {}, 'Crystals'],
    ['sellFor', { gold: 5 }, 'Sell for 5 crystals'],
    ['standing.endless', { wave: 2, gold: 9, lives: 1 }, 'Wave 2, with 9 crystals and 1 shield.'],
    ['figure.harm', {}, 'Shields it costs'],
    ['hint.call', { input: 'mouse' }, 'Ready? Call the wave now, for one crystal a second left.'],
    ['verdict.watched', { outcome: 'won' }, 'The tower stands.'],
    ['hint.bar', {}, 'Pick an obelisk from the bar, and put it beside the way.'],
  ])('is followed by %s', (key, values, sentence) => {
    expect(say(SPACE, 'en', key, values)).toBe(sentence);
  });

  test('reaches other languages, by their own words or else the English', () => {
    expect(say(`${SPACE}|words fr|gold sel`, 'fr', 'refused.too-dear')).toBe('Pas assez de sel.');
    expect(say(SPACE, 'de', 'refused.too-dear')).toBe('Nicht genug Crystals.');
  });

  test('leaves a word alone that means something else there', () => {
    expect(spellOut(read(SPACE).words, TOWERS, 'de')).not.toHaveProperty(['figure.health']);
  });

  test('gives way to a message that the pack writes out', () => {
    expect(say(`${SPACE}|motto Save the castle`, 'en', 'motto')).toBe('Save the castle');
  });

  test.each([
    ['Towers', TOWERS],
    ['Tactics', TACTICS],
  ])('is gone from every sentence of %s, which keeps its values', (_name, book) => {
    const en = Object.fromEntries(Object.keys(book.terms).map((term) => [term, 'zib, zibs']));
    const partsOf = (parts) =>
      parts.flatMap((part) => [
        part,
        ...Object.values(part.options ?? {}).flatMap(({ value }) => partsOf(value)),
      ]);
    const split = (message) => {
      const parts = partsOf(new IntlMessageFormat(message, 'en').getAst());
      const valuesOf = (isText) =>
        parts.filter(({ type }) => (type === 0) === isText).map(({ value }) => value);
      return { text: valuesOf(true).join(' '), values: valuesOf(false) };
    };
    for (const language of LANGUAGES) {
      const usual = phrasesIn(book, language);
      const changed = Object.entries(spellOut({ en }, book, language));
      expect(changed.filter(([, message]) => /zib/i.test(message)).length).toBeGreaterThan(12);
      for (const [key, message] of changed) {
        expect(split(message).values).toEqual(split(usual[key]).values);
      }
    }
    const old = Object.values(book.terms).flatMap((term) => term.en.split(', '));
    const left = Object.values({
      ...phrasesIn(book, 'en'),
      ...spellOut({ en }, book, 'en'),
    }).filter((message) => new RegExp(`\\b(?:${old.join('|')})\\b`, 'i').test(split(message).text));
    expect(left).toEqual([]);
  });

  test.each(['gold a, b, c', 'gold {gold}', 'castle keep,'])('refuses %s', (line) => {
    expect(read(`words en|${line}`).faults).toEqual([
      expect.stringMatching(/^words\.txt:2: .* must be a word for one and for many/),
    ]);
  });
});

test('Tactics takes its own messages, those of all games, and names with spaces', () => {
  const text = 'words en|victory Done!|music Tunes|name.iron-sword Blade|tip.1 Go left.';
  expect(read(text, TACTICS)).toEqual({
    words: {
      en: { victory: 'Done!', music: 'Tunes', 'name.iron-sword': 'Blade', 'tip.1': 'Go left.' },
    },
    faults: [],
  });
});

test('looks.md names every term, every glyph and every shipped picture', () => {
  const page = readFileSync(new URL('../docs/looks.md', import.meta.url), 'utf8');
  const written = new Set(
    [...page.matchAll(/`([^`\n]+)`/g)].flatMap(([, code]) => code.split(' ')),
  );
  const pictures = ['towers', 'tactics'].flatMap((game) =>
    readdirSync(new URL(`../packs/${game}/art`, import.meta.url)).map((file) => file.split('.')[0]),
  );
  const names = [...pictures, ...GLYPHS, ...Object.keys({ ...TOWERS.terms, ...TACTICS.terms })];
  // A row may give a prefix once, for all its names.
  const isNamed = (name) => {
    const [, prefix, rest] = /^(\w+-)(.+)/.exec(name) ?? [];
    return written.has(name) || (written.has(prefix) && written.has(rest));
  };
  expect(names.filter((name) => !isNamed(name))).toEqual([]);
});
