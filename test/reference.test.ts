import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BadValue } from '../src/formats/index.ts';
import { PACK } from '../src/formats/manifest.ts';
import { SCHEMAS as TACTICS } from '../src/games/tactics/pack/schemas.ts';
import { SCHEMAS as TOWERS } from '../src/games/towers/pack/schemas.ts';

/** Each file's schema, its page, and the headings there above the tables of its properties. */
const REFERENCE = [
  [PACK, 'packs', ['`pack.txt`']],
  [TOWERS['towers.txt'], 'packs', ['Towers', 'Hits', 'Shots', 'Soldiers', 'Barracks']],
  [TOWERS['units.txt'], 'packs', ['Units']],
  [TOWERS['spells.txt'], 'packs', ['Spells', 'Hits', 'Soldiers']],
  [TOWERS['waves.txt'], 'packs', ['Levels', 'Options', 'Endless waves']],
  ...[
    'weapons.csv',
    'units.txt',
    'battles.txt',
    'terrain.txt',
    'skills.txt',
    'items.txt',
    'cast.txt',
  ].map((file) => [TACTICS[file], 'tactics-packs', [`\`${file}\``]]),
].map(([schema, page, headings]) => ({ schema, page, headings }));

const fieldsOf = (schema) => schema.properties ?? schema.columns;
const textOf = (page) => readFileSync(new URL(`../docs/${page}.md`, import.meta.url), 'utf8');
const codeIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** A page's tables of properties, as a record for each name in their first column. */
function rowsOf(page) {
  const rows = [];
  let heading;
  let header;
  for (const line of textOf(page).split('\n')) {
    if (/^#+ /.test(line)) heading = line.replace(/^#+ /, '');
    const cells = line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
    if (!line.startsWith('|')) header = undefined;
    else if (!header) header = cells;
    else if (/^(?:property|column)\b/.test(header[0])) {
      const row = Object.fromEntries(header.map((name, at) => [name, cells[at]]));
      rows.push(...codeIn(cells[0]).map((name) => ({ ...row, name, heading })));
    }
  }
  return rows;
}

function accepts(field, text) {
  try {
    field.parse(`${text}`, '');
    return true;
  } catch (error) {
    if (error instanceof BadValue) return false;
    throw error;
  }
}

const plain = (figure) =>
  figure.replaceAll(',', '').replace('−', '-').replace('10⁹', '1e9').replace('10⁶', '1e6');
const FIGURE = '(−?\\d(?:[\\d.⁶⁹]|,\\d)*)';
const RANGE = new RegExp(`^(whole, )?(above )?${FIGURE}(%?),? to ${FIGURE}%?(, %)?`);

/** Tries the field at the ends of the range that the page gives, and just beyond them. */
function expectRange(field, range, page) {
  const { words, range: isNumber } = field.traits;
  // A long list of words stands elsewhere on the page.
  if (words && range.startsWith('one of ')) {
    expect(words.filter((word) => !new RegExp(`[ \`]${word}[,;\`\n]`).test(page))).toEqual([]);
  } else if (words) expect(codeIn(range).toSorted()).toEqual(words.toSorted());
  if (accepts(field, 'yes') && !accepts(field, 'maybe')) expect(range).toBe('`yes`, `no`');
  for (const word of codeIn(range).filter((code) => !code.includes('<'))) {
    expect([word, accepts(field, word)]).toEqual([word, true]);
  }
  const [match, whole, above, low, unit, high, percent] = RANGE.exec(range) ?? [];
  if (!match && !isNumber) return;
  expect(range).toMatch(RANGE);
  const [least, most] = [low, high].map((figure) => Number(plain(figure)));
  const step = whole ? 1 : 0.0625;
  const takes = (value) => accepts(field, `${value}${unit}`);
  expect({
    low: [least - step, least, least + step].map(takes),
    high: [most, most + step].map(takes),
    whole: !takes(most - 0.5),
    percent: unit === '' && accepts(field, `${100 * most}%`),
  }).toEqual({
    low: [false, !above, true],
    high: [true, false],
    whole: Boolean(whole),
    percent: Boolean(percent),
  });
}

/** An empty cell means required, a value is the default, and words stand for one that cannot be written. */
function expectDefault(field, written) {
  const { fallback } = field.traits;
  expect(fallback === undefined).toBe(written === '');
  if (!fallback) return;
  const [, code, figure] = /^(?:`([^`]+)`|([\d.]+%?))$/.exec(written) ?? [];
  const { value } = fallback;
  if (code ?? figure) expect(value).toEqual(field.parse(code ?? figure, ''));
  else if (typeof value === 'number') expect(accepts(field, value)).toBe(false);
  else expect(value ?? []).toEqual([]);
}

describe.each(REFERENCE)('in $page, under $headings.0', ({ schema, page, headings }) => {
  const rows = rowsOf(page).filter(({ heading }) => headings.includes(heading));
  const fields = fieldsOf(schema);

  test('has each property once, and no other', () => {
    expect(rows.map(({ name }) => name).sort()).toEqual(Object.keys(fields).sort());
  });

  test.each(rows)('gives the default, range and meaning of $name', (row) => {
    expectDefault(fields[row.name], row.default);
    expectRange(fields[row.name], row.range, textOf(page));
    expect(row.meaning).not.toBe('');
  });
});

test('no table of properties on those pages is left unchecked', () => {
  for (const page of new Set(REFERENCE.map((part) => part.page))) {
    const checked = REFERENCE.filter((part) => part.page === page).flatMap(
      ({ headings }) => headings,
    );
    expect(rowsOf(page).filter(({ heading }) => !checked.includes(heading))).toEqual([]);
  }
});

test('the pages on looks, scenes and maps have all other properties, and no unknown one', () => {
  const others = [...Object.values(TOWERS), ...Object.values(TACTICS)].filter(
    (schema) => !REFERENCE.some((part) => part.schema === schema),
  );
  const pages = ['looks', 'scenes', 'maps'];
  const properties = others.flatMap((schema) => Object.keys(fieldsOf(schema)));
  const named = pages.flatMap((page) => textOf(page).split('\n')).flatMap(codeIn);
  expect(properties.filter((name) => !named.includes(name))).toEqual([]);
  expect(pages.flatMap(rowsOf).filter(({ name }) => !properties.includes(name))).toEqual([]);
});
