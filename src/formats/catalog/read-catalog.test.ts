import { describe, expect, test } from 'vitest';
import { Problems } from '../../core/index.ts';
import { formatProblem } from '../../core/problem.ts';
import { UNTIDY, utf8 } from '../files.fixture.ts';
import { field } from './field.ts';
import { readCatalog } from './read-catalog.ts';

const TOWER = {
  kind: 'tower',
  most: 4,
  properties: {
    range: field.number({ above: 0, most: 10 }),
    slow: field.fraction({ most: 1 }).default(1),
    shot: field.oneOf(['arrow', 'ball'], 'a shot').default('arrow'),
    upgrade: field.name().optional(),
    title: field.text().optional(),
  },
};
const LEVEL = { kind: 'level', most: 4, properties: { wave: field.name().repeated(3) } };

function read(source, schema = TOWER) {
  const problems = new Problems();
  const bytes = typeof source === 'string' ? utf8(source) : source;
  const entries = readCatalog({ path: 't.txt', bytes }, schema, problems);
  const values = new Map(entries.map((entry) => [entry.key, entry.values]));
  return { entries, values, faults: problems.list.map(formatProblem) };
}

const CLEAN = `# a comment
tower élan
  range 2.5
  slow 0.1
  upgrade ranger

tower ranger like élan    # and another
  shot ball
  range 3 # far
`;

test('reads blocks, with their defaults and what they take over', () => {
  const { values, faults } = read(CLEAN);
  expect(faults).toEqual([]);
  expect([...values]).toEqual([
    ['élan', { range: 2.5, slow: 0.1, shot: 'arrow', upgrade: 'ranger' }],
    ['ranger', { range: 3, slow: 0.1, shot: 'ball', upgrade: 'ranger' }],
  ]);
});

test('knows which lines a block writes itself', () => {
  const ranger = read(CLEAN).entries[1];
  expect([ranger.writes('range'), ranger.placeOf('range').line]).toEqual([true, 9]);
  expect([ranger.writes('slow'), ranger.placeOf('slow').line]).toEqual([false, 7]);
});

test.each(
  Object.entries({
    ...UNTIDY,
    capitals: (text) => text.toUpperCase(),
    colons: (text) => text.replace(/^( *\w+) /gm, '$1: '),
    'a colon after the name': (text) => text.replace('tower élan', 'tower élan:'),
    'equals signs': (text) => text.replace(/^( +\w+) /gm, '$1 = '),
    'tight equals signs': (text) => text.replace(/^( +\w+) /gm, '$1='),
    'tabs between words': (text) => text.replaceAll(' ', '\t'),
    'no indentation or blank lines': (text) => text.replace(/\n\s+/g, '\n'),
    'decimal commas': (text) => text.replaceAll('.', ','),
    percentages: (text) => text.replace('0.1', '10%'),
    quotes: (text) => text.replace('upgrade ranger', 'upgrade “ranger”'),
    'decomposed accents': (text) => text.replace('é', 'e\u0301'),
    'tight comments': (text) => text.replace('3 # far', '3#far'),
  }),
)('reads the same with %s', (_, change) => {
  const { values, faults } = read(change(CLEAN));
  expect({ values, faults }).toEqual({ values: read(CLEAN).values, faults: [] });
});

test.each([
  ['Gate #2 # the second', 'Gate #2'],
  ['"A # B" # quoted', 'A # B'],
  ['"Big" Ben', '"Big" Ben'],
  ['塔: Über', '塔: Über'],
])('keeps the prose of %s', (text, title) => {
  expect(read(`tower a\nrange 1\ntitle ${text}`).values.get('a').title).toBe(title);
});

test('__proto__ and its like are ordinary names', () => {
  const { values, faults } = read('tower __proto__\nrange 1\ntower constructor like __proto__');
  expect([faults, values.get('constructor').range]).toEqual([[], 1]);
  expect(read('tower a\nrange 1\n__proto__ 2').faults[0]).toMatch('"__proto__" is not a property');
  expect(read('tower a like toString').faults).toEqual([
    't.txt:1: "toString" is not an earlier tower',
  ]);
});

describe('a repeating property', () => {
  test("is a list, which a block's own lines replace as a whole", () => {
    const text = 'level 1\nwave a\nwave b\nlevel 2 like 1\nlevel 3 like 1\nwave c';
    const { entries } = read(text, LEVEL);
    expect(entries.map(({ values }) => values.wave)).toEqual([['a', 'b'], ['a', 'b'], ['c']]);
    expect(entries[0].placeOf('wave', 1).line).toBe(3);
  });

  test('has one error past its limit, however far', () => {
    expect(read(`level 1\n${'wave a\n'.repeat(5000)}`, LEVEL).faults).toEqual([
      't.txt:5: this is one "wave" too many: the limit is 3',
    ]);
  });
});

test.each([
  ['', ': the file has no tower; start one with "tower <name>"'],
  ['\0', ': the file is not plain text; save it as plain text in UTF-8'],
  ['range 1/slow 1', ':1: "range" comes before the first block; start with "tower <name>"'],
  ['tower a/range 1/tower A/range 2', ':3: there is already a block "A", on line 1'],
  ['tower b like a/tower a/range 1', ':1: "a" is not an earlier tower'],
  ['tower bow/range 1/tower b like bwo', ':3: "bwo" is not an earlier tower. Did you mean "bow"?'],
  ['tower a/tower b like a', ':1: tower "a" needs a "range" line'],
  [
    'tower a/rnage 3/tower b like a',
    ':2: "rnage" is not a property of a tower. Did you mean "range"?',
  ],
  [
    'tower a/range 1/power 3',
    ':3: "power" is not a property of a tower; use range, slow, shot, upgrade or title',
  ],
  ['tower a/range 1//towr b/range 2', ':4: "towr" is not a kind of block. Did you mean "tower"?'],
  ['tower a/range 1/range 1', ':3: "range" is given twice; it is also on line 2'],
  ['tower a/range # later', ':2: "range" needs a value after it'],
  [
    'tower a/range far/tower b like a',
    ':2: "range" must be a number above 0 and at most 10, not "far"',
  ],
  ['tower a/range 1/shot arow', ':3: "arow" is not a shot. Did you mean "arrow"?'],
  ['tower a/range 1/upgrade b c', ':3: "upgrade" must be one word, not "b c"'],
  [
    'tower a/range 1/tower b/like a',
    `:4: "like" belongs on the block's first line, after its name`,
  ],
  ...['tower', 'tower ice mage', 'tower a like', 'tower a like b c'].map((text) => [
    text,
    ':1: a tower starts with "tower <name>" or "tower <name> like <other>", where a name is one word',
  ]),
  [
    `tower a/range 1${[...'bcdef'].map((name) => `/tower ${name} like a`).join('')}`,
    ':6: this is one tower too many: the limit is 4 in a file',
  ],
])('%j has one error and no more', (text, fault) => {
  expect(read(text.replaceAll('/', '\n')).faults).toEqual([`t.txt${fault}`]);
});

test('reports every error, and keeps what could be read', () => {
  const { entries, faults } = read(
    'tower a\nrange 0\nslow 0.5\nshot x\ntower b like a\nrange 1\nshot ball',
  );
  expect(faults.map((fault) => fault.split(' ')[0])).toEqual(['t.txt:2:', 't.txt:4:']);
  expect(entries.map(({ isSound }) => isSound)).toEqual([false, true]);
  expect(entries[0].values).toEqual({ slow: 0.5 });
});

test('a line has a limit, and a comment has none', () => {
  const titled = (length) =>
    `tower a\n range 1\n title ${'x'.repeat(length)}\n#${'x'.repeat(70_000)}`;
  expect(read(titled(65_531)).faults).not.toContainEqual(expect.stringContaining('this line'));
  expect(read(titled(65_532)).faults).toEqual([
    't.txt:3: this line is longer than the limit of 65536 characters',
  ]);
});
