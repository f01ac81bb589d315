import { describe, expect, it } from 'vitest';
import { Field, field } from '../catalog/field.ts';
import { packOf, UNTIDY } from '../files.fixture.ts';
import { Pack } from '../pack.ts';
import { stopsOf } from './stops.ts';
import { Tuning } from './tuning.ts';

const SCHEMAS = {
  'towers.txt': {
    kind: 'tower',
    most: 9,
    properties: {
      cost: field.whole({ least: 1, most: 100 }),
      reload: field.number({ least: 0.1, most: 60 }),
      slow: field.fraction({ least: 0, most: 1 }),
      upgrade: field.name(),
      title: field.text(),
      wave: new Field((text) => text.split(/\s+/).map((word) => Number(word) || word)).repeated(9),
    },
  },
  'weapons.csv': {
    noun: 'weapon',
    most: 9,
    columns: { name: field.name(), power: field.whole({ least: 0, most: 99 }) },
  },
};
const TOWERS = `tower archer
  title 3
  cost: 40   # was 40
  reload 0,75
  slow 10%
  upgrade archer-2
  wave orc-2 5 1.5
  wave orc 7 2
`;
const WEAPONS = 'Arms\nnote;Power;name\n"1; old";4;sword\n;3;bow';

const tuningOf = (towers = TOWERS) =>
  new Tuning(packOf({ 'data/Towers.txt': towers, 'weapons.csv': WEAPONS }), SCHEMAS);
const dialsOf = (tuning) => tuning.groups.flatMap(({ dials }) => dials);
const dialAt = (tuning, text) => dialsOf(tuning).find((dial) => dial.text === text);
const turnsOf = (tuning, changes) =>
  new Map(Object.entries(changes).map(([from, to]) => [dialAt(tuning, from).id, to]));

it('has a dial for each number, and none for a name or a text that looks like one', () => {
  expect(
    tuningOf().groups.map(({ owner, dials }) => [owner, ...dials.map(({ text }) => text)]),
  ).toEqual([
    ['tower archer', '40', '0,75', '10%', '5', '1.5', '7', '2'],
    ['weapon sword', '4'],
    ['weapon bow', '3'],
  ]);
});

it('changes nothing of a line but its number', () => {
  const tuning = tuningOf();
  const turns = turnsOf(tuning, { 40: '55', 1.5: '0.5', 4: '9', 7: '7' });
  expect(tuning.changedLines(turns)).toEqual([
    { file: 'data/Towers.txt', line: 3, owner: 'tower archer', text: '  cost: 55   # was 40' },
    { file: 'data/Towers.txt', line: 7, owner: 'tower archer', text: '  wave orc-2 5 0.5' },
    { file: 'weapons.csv', line: 3, owner: 'weapon sword', text: '"1; old";9;sword' },
  ]);
  expect(
    [...tuning.changedFiles(turns).values()].map((bytes) => Buffer.from(bytes).toString()),
  ).toEqual([TOWERS.replace('40', '55').replace('1.5', '0.5'), WEAPONS.replace('4', '9')]);
});

it.each(Object.keys(UNTIDY))('tunes a file that was saved with %s', (form) => {
  const tuning = new Tuning(new Pack(new Map([['towers.txt', UNTIDY[form](TOWERS)]])), SCHEMAS);
  const again = new Tuning(
    new Pack(tuning.changedFiles(turnsOf(tuning, { 40: '55', 2: '3' }))),
    SCHEMAS,
  );
  expect(dialsOf(again).map(({ text }) => text)).toEqual([
    '55',
    '0,75',
    '10%',
    '5',
    '1.5',
    '7',
    '3',
  ]);
});

it('keeps a turn through other edits, and drops it once its own number is edited', () => {
  const turns = turnsOf(tuningOf(), { 40: '55', 7: '8' });
  const edited = tuningOf(`# new\n${TOWERS.replace('40', '55')}`);
  expect(edited.changedLines(edited.stillDue(turns))).toMatchObject([
    { line: 9, text: '  wave orc 8 2' },
  ]);
  expect(edited.stillDue(turns).size).toBe(1);
});

it('keeps a turn with its wave when another is put above it', () => {
  const turns = turnsOf(tuningOf(), { 5: '12' });
  const edited = tuningOf(TOWERS.replace('  wave', '  wave orc 5 1\n  wave'));
  expect(edited.changedLines(edited.stillDue(turns))).toMatchObject([
    { text: '  wave orc-2 12 1.5' },
  ]);
});

it('has equal outlines only if nothing but figures differ', () => {
  expect(tuningOf(TOWERS.replace('0,75', '12')).outlines).toEqual(tuningOf().outlines);
  expect(tuningOf(TOWERS.replace('archer-2', 'archer-3')).outlines).not.toEqual(
    tuningOf().outlines,
  );
});

describe("a slider's stops", () => {
  const stops = (text) => stopsOf(dialAt(tuningOf(), text));

  it("keep to the property's range and to whole numbers", () => {
    expect(stops('40')).toEqual(Array.from({ length: 100 }, (_, at) => String(at + 1)));
  });

  it('are written as the number is', () => {
    expect(stops('0,75').slice(0, 2)).toEqual(['0,1', '0,11']);
    expect(stops('0,75').at(-1)).toBe('2,25');
    expect(stops('10%').slice(9, 12)).toEqual(['9%', '10%', '11%']);
  });
});
