import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseLevel } from '../rules/parse-level.ts';
import { faultsIn, LEVEL, ORC, read } from './pack.fixture.ts';

const BOLT = 'tower t/shot bolt/cost 1/range 1000/reload 1';
const CAMP = 'tower t/shot soldiers/cost 1/range 3/reload 1';
const LEVY = 'spell s/effect soldiers/recharge 1';

const from = (least, most) => [
  `a number from ${least} to ${most}`,
  [least, most],
  [least - 0.5, most + 0.5],
];
const above = (most) => [`a number above 0 and at most ${most}`, [0.001, most], [0, most + 0.5]];
const whole = (least, most) => [
  `a whole number from ${least} to ${most}`,
  [least, most],
  [least - 1, most + 1, 1.5],
];
const YES_OR_NO = ['yes or no', ['yes', 'no'], ['maybe']];

/** A file, a block, and for its properties: the range in words, values inside it, and outside. */
const BLOCKS = [
  [
    'towers.txt',
    BOLT,
    {
      poison: from(0, 1e9),
      lingers: from(0, 3600),
      jumps: whole(0, 20),
      leap: above(1000),
      fade: from(0, 1),
      boost: from(0, 10),
      extend: from(0, 10),
      keep: YES_OR_NO,
      blind: ['a number from 0 to 1000', [0, 999], [-1, 1001]],
    },
  ],
  [
    'towers.txt',
    CAMP,
    { soldiers: whole(1, 20), health: above(1e9), armour: from(0, 1e9), respawn: from(0, 3600) },
  ],
  [
    'units.txt',
    ORC,
    {
      attack: from(0, 1e9),
      shield: whole(0, 10_000),
      boss: YES_OR_NO,
      heals: from(0, 1),
      dazes: from(0, 3600),
    },
  ],
  ['units.txt', `${ORC}/heals 1`, { every: above(3600), reach: above(1000) }],
  [
    'spells.txt',
    'spell s/effect heal/recharge 1',
    { radius: above(1000), delay: above(3600), lives: whole(0, 1e9) },
  ],
  [
    'spells.txt',
    LEVY,
    {
      damage: from(0, 1e9),
      slow: from(0, 1),
      cold: from(0, 3600),
      poison: from(0, 1e9),
      lingers: from(0, 3600),
      soldiers: whole(1, 20),
      health: above(1e9),
      armour: from(0, 1e9),
      reload: above(3600),
      lasts: above(3600),
    },
  ],
  [
    'waves.txt',
    LEVEL,
    {
      easy: above(1000),
      hard: above(1000),
      open: YES_OR_NO,
      crowding: YES_OR_NO,
      selling: YES_OR_NO,
      calling: YES_OR_NO,
      rounds: YES_OR_NO,
      endless: YES_OR_NO,
      sale: from(0, 3600),
      siege: from(0, 3600),
      repeat: whole(1, 10_000),
      more: whole(0, 1e6),
      sturdier: from(0, 1e9),
      sooner: from(0, 3600),
      soonest: from(0, 3600),
      'sooner-every': whole(1, 10_000),
      'surge-after': whole(0, 10_000),
      'surge-health': from(0, 10),
      'surge-speed': from(0, 10),
      'surge-harm': from(0, 10),
    },
  ],
];

describe.each(BLOCKS)('in %s, %s', (file, block, properties) => {
  const line = block.split('/').length + 1;

  test.each(Object.entries(properties))(
    '"%s" is held to its range',
    async (name, [range, , outside]) => {
      for (const value of [...outside, 'many']) {
        expect(await faultsIn({ [file]: `${block}/${name} ${value}` })).toEqual([
          `${file}:${line}: "${name}" must be ${range}, not "${value}"`,
        ]);
      }
    },
  );

  test('the ends of the ranges are read, and a replay gives the same level back', async () => {
    const lines = Object.entries(properties).map(([name, [, inside]]) =>
      fc.constantFrom('', ...inside.map((value) => `${name} ${value}`)),
    );
    const property = fc.asyncProperty(fc.tuple(...lines), async (chosen) => {
      const { data, faults } = await read({ [file]: [block, ...chosen].join('/') });
      expect(faults.filter((fault) => !fault.includes(': warning: '))).toEqual([]);
      expect(parseLevel(JSON.parse(JSON.stringify(data)))).toStrictEqual(data);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

test.each([
  [
    'towers.txt',
    `${BOLT}/hits sky`,
    ':6: "sky" is not something that a tower hits; use ground, air or both',
  ],
  [
    'towers.txt',
    `${BOLT}/shape square`,
    ':6: "square" is not a shape of range; use circle or diamond',
  ],
  [
    'towers.txt',
    `${BOLT}/target frist`,
    ':6: "frist" is not a way to pick a target. Did you mean "first"?',
  ],
  ['towers.txt', `${BOLT}/blind 1000`, ':6: "blind" must be less than "range"'],
  [
    'towers.txt',
    `${BOLT}/upgrade a b c`,
    ':6: "upgrade" must be one tower, a choice of two, or "none"',
  ],
  ['towers.txt', `${BOLT}/poison 3`, ':6: warning: "poison" does nothing without "lingers"'],
  ['towers.txt', `${BOLT}/lingers 3`, ':6: warning: "lingers" does nothing without "poison"'],
  ['towers.txt', `${BOLT}/cold 3`, ':6: warning: "cold" does nothing without "slow"'],
  ['towers.txt', `${BOLT}/respawn 3`, ':6: warning: "respawn" does nothing on a bolt tower'],
  ['towers.txt', `${CAMP}/jumps 3`, ':6: warning: "jumps" does nothing on a soldiers tower'],
  ['towers.txt', CAMP.replace('/reload 1', ''), ':1: tower "t" needs a "reload" line'],
  [
    'units.txt',
    `${ORC}/gait swimming`,
    ':5: "swimming" is not a gait; use road, shortcut or flying',
  ],
  [
    'units.txt',
    `${ORC}/immune slow posion`,
    ':5: "posion" is not an immunity. Did you mean "poison"?',
  ],
  ['units.txt', `${ORC}/immune ,`, ':5: "immune" must be one or more words, or "none", not ","'],
  ['units.txt', `${ORC}/every 3`, ':5: warning: "every" does nothing without "heals", "dazes" or'],
  [
    'spells.txt',
    'spell s/effect boom/recharge 1',
    ':2: "boom" is not an effect; use strike, heal or soldiers',
  ],
  [
    'spells.txt',
    'spell s/effect heal/recharge 0',
    ':3: "recharge" must be a number above 0 and at most 3600',
  ],
  ['spells.txt', 'spell s/effect heal', ':1: spell "s" needs a "recharge" line'],
  ['spells.txt', `${LEVY}/lives 3`, ':4: warning: "lives" does nothing with the effect "soldiers"'],
  [
    'spells.txt',
    'spell s/effect heal/recharge 1/poison 3',
    ':4: warning: "poison" does nothing with the effect "heal"',
  ],
  [
    'waves.txt',
    `${LEVEL}/landscape moon`,
    ':5: "moon" is not a landscape; use meadow, snow, ash or neon',
  ],
  ['waves.txt', `${LEVEL}/selling no/sale 2`, ':6: warning: "sale" does nothing with "selling no"'],
])('%s, %s has one problem', async (file, text, fault) => {
  expect(await faultsIn({ [file]: text })).toEqual([expect.stringContaining(file + fault)]);
});
