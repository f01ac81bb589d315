import { expect, test } from 'vitest';
import { Problems } from '../core/index.ts';
import { formatProblem } from '../core/problem.ts';
import { field } from './catalog/field.ts';
import { UNTIDY, utf8 } from './files.fixture.ts';
import { readTable } from './table.ts';

const WEAPONS = {
  noun: 'weapon',
  most: 5,
  columns: {
    name: field.text(),
    'attack power': field.whole({ most: 999 }),
    hit: field.fraction({ most: 1 }).default(1),
    uses: field.whole({ most: 99 }).optional(),
  },
  aliases: { power: 'attack power' },
};

function read(text) {
  const problems = new Problems();
  const bytes = typeof text === 'string' ? utf8(text) : text;
  const rows = readTable({ path: 'w.csv', bytes }, WEAPONS, problems);
  const values = rows.map((row) => row.values);
  const lines = rows.map((row) => row.place.line);
  return { rows, values, lines, faults: problems.list.map(formatProblem) };
}

const CLEAN = 'name,attack power,hit\népée,5,0.75\nlong bow,3,\n';
const VALUES = [
  { name: 'épée', 'attack power': 5, hit: 0.75, uses: undefined },
  { name: 'long bow', 'attack power': 3, hit: 1, uses: undefined },
];

test('gives each row with its place, and defaults for empty cells and absent columns', () => {
  expect(read(CLEAN).rows).toStrictEqual([
    { place: { file: 'w.csv', line: 2 }, isSound: true, values: VALUES[0] },
    { place: { file: 'w.csv', line: 3 }, isSound: true, values: VALUES[1] },
  ]);
});

test.each(Object.entries(UNTIDY))('reads the same table with %s', (_, save) => {
  expect(read(save(CLEAN))).toEqual(read(CLEAN));
});

test.each([
  ['semicolons and decimal commas', 'name;attack power;hit\népée;5;0,75\nlong bow;3;'],
  ['tabs and a percentage', 'name\tattack power\thit\népée\t5\t75%\nlong bow\t3'],
  ["Excel's separator line", 'sep=|\nname|attack power|hit\népée|5|0,75\nlong bow|3|'],
  ['a stale separator line', `sep=;\n${CLEAN}`],
  ['other order and case', 'HIT,Name,Attack_Power\n.75,épée,5\n,long bow,3'],
  ['no space in a header', CLEAN.replace('attack power', 'attackPower')],
  ['a hyphen in a header', CLEAN.replace('attack power', 'attack-power')],
  ['a header on two lines', CLEAN.replace('attack power', '"attack\npower"')],
  ['an alias', CLEAN.replace('attack power', 'Power')],
  ['quotes', '"name","attack power","hit"\n"épée","5","0,75"\n"long bow","3",""'],
  ['spaces round quotes', 'name, "attack power", hit\n "épée" , 5, "0.75"\nlong bow , 3,'],
  ['a title', `Weapons; all of them, by name\n,,\n${CLEAN}`],
  ['a title that is a header too', `Power\n${CLEAN}`],
  ['a title with a stray quote', `"Best weapons\n${CLEAN}`],
  ['empty rows', '\n\nname,attack power,hit\n,,\népée,5,0.75\n\n \nlong bow,3\n,,,,,'],
  ['extra columns', ',name,note,attack power,hit,note\n1,épée,a,5,0.75,b\n2,long bow,,3,,'],
  ['a comma after each row', 'name,attack power,hit\népée,5,0.75,\nlong bow,3,,'],
  ['a repeated header', CLEAN.replace('long', 'name,attack power,hit\nlong')],
])('reads %s', (_, text) => {
  expect(read(text)).toMatchObject({ values: VALUES, faults: [] });
});

test('counts the lines inside quotes', () => {
  const { values, lines, faults } = read('Title\nname,power\n"a,\n""b""",x\n\nc,2\n');
  expect(values.map(({ name }) => name)).toEqual(['a,\n"b"', 'c']);
  expect(lines).toEqual([3, 6]);
  expect(faults).toEqual(['w.csv:4: "attack power" must be a whole number from 0 to 999, not "x"']);
});

test('reports every fault, and keeps what could be read', () => {
  const { rows, faults } = read('name;power;hit\naxe;1,000;2\n;4\nbow;1');
  expect(faults).toEqual([
    'w.csv:2: "1,000" is ambiguous, as a comma can mark thousands or decimals; write 1000 or 1',
    'w.csv:2: "hit" must be a number from 0 to 1, not "2"; for a percentage, write 2%',
    'w.csv:3: this weapon needs a value under "name"',
  ]);
  expect(rows.map((row) => row.isSound)).toEqual([false, false, true]);
  expect(rows[0].values).toEqual({ name: 'axe' });
});

test.each([
  ['name,power,hit\naxe,5,0,75', '4 cells and the header 3; if 0,75 is one number, write 0.75'],
  ['name,power,hit,,\naxe,5,0,75,,', '4 cells and the header 3; if 0,75 is one number'],
  ['name,power,hit,uses\naxe,5,0,75,\nbow,1,1,', '5 cells and the header 4; if 0,75 is one number'],
  ['name,power\naxe, big,5', '3 cells and the header 2; put a value with "," in it in quotes'],
  ['name\tpower\naxe\t\t5', '3 cells and the header 2; put a value with a tab in it in quotes'],
])('never reads shifted cells: %j', (text, message) => {
  const { rows, faults } = read(text);
  expect(faults).toEqual([expect.stringContaining(`w.csv:2: this row has ${message}`)]);
  expect(rows[0].isSound).toBe(false);
  expect(rows[0].values).toStrictEqual({ name: 'axe' });
});

test.each([
  ['name,power\nbow,1\n"axe,5\nclub,2', 'w.csv:3: a cell starts with a quotation mark, but'],
  ['name,power\n"Old" axe,5', 'w.csv:2: a cell starts with a quotation mark, but'],
  ['power,name,note\n5, "axe, big"', 'w.csv:2: a space stands before the quotation mark'],
])('refuses broken quotes: %j', (text, message) => {
  expect(read(text).faults).toEqual([expect.stringContaining(message)]);
});

test('suggests a column only if it is absent', () => {
  expect(read('name,power,hti,nam\naxe,5,0.5,x')).toMatchObject({
    values: [{ hit: 1 }],
    faults: ['w.csv:1: warning: the column "hti" is ignored. Did you mean "hit"?'],
  });
});

test.each([
  ['', ['w.csv: no row names the columns; start the table with "name,attack power"']],
  ['axe,5', ['w.csv: no row names the columns; start the table with "name,attack power"']],
  [
    'Title\nname,atack power\naxe,5',
    [
      'w.csv:2: warning: the column "atack power" is ignored. Did you mean "attack power"?',
      'w.csv:2: the table needs a column "attack power"',
    ],
  ],
  [
    'name,power,Attack Power\naxe,5,6',
    ['w.csv:1: "attack power" is given twice, in columns 2 and 3; remove one of them'],
  ],
  ['PK\0\0\x01', ['w.csv: the file is not plain text; save it as plain text in UTF-8']],
])('gives no rows for an unusable header: %j', (text, faults) => {
  expect(read(text)).toMatchObject({ rows: [], faults });
});

test('warns of a row that was sorted above the header', () => {
  expect(read('axe,5\nname,power\nspear,2').faults).toEqual([
    'w.csv:1: warning: this weapon is ignored, as it stands above the header; move it below',
  ]);
});

test('stops at the limit', () => {
  const { rows, faults } = read(`name,power\n${'axe,1\n'.repeat(1000)}`);
  expect(rows).toHaveLength(5);
  expect(faults).toEqual(['w.csv:7: this is one weapon too many: the limit is 5']);
});

test('names of prototypes are ordinary', () => {
  expect(read('__proto__,name,constructor,power\nx,__proto__,y,1')).toMatchObject({
    values: [{ name: '__proto__', 'attack power': 1 }],
    faults: [],
  });
});

test('a row has a limit, however many lines it takes', () => {
  const cells = `"\n"${','.repeat(40_000)}`;
  expect(read(`name,power\naxe,1\nbow,2,${cells}${cells}\nclub,3`).faults).toEqual([
    'w.csv:3: this row is longer than the limit of 65536 characters',
  ]);
});

test('a row is read the same wherever in a long table it stands', () => {
  for (let blank = 65_520; blank <= 65_536; blank++) {
    const { values, lines, faults } = read(`name,power\n${' '.repeat(blank)}\n"a\nb",12\nc,3`);
    expect(faults).toEqual([]);
    expect(values.map((row) => row['attack power'])).toEqual([12, 3]);
    expect(lines).toEqual([3, 5]);
  }
});
