import { expect, test } from 'vitest';
import { INTERVAL, tickPartsOf } from './fields.ts';
import { faultsIn, ORC, read } from './pack.fixture.ts';

const level = (lines) => ({
  'units.txt': `${ORC}/unit wolf like orc`,
  'waves.txt': `level 1/gold 200/lives 5/${lines}`,
});

test.each(['orc 8 1.2  wolf 4 0.001', 'Orc 8 1,2, WOLF 4 0.001;'])(
  'reads the groups %s',
  async (groups) => {
    const { data } = await read(level(`tougher 10%/road 1,5/wave ${groups}/wave orc 1000000 0`));
    expect(data).toMatchObject({ tougher: 0.1, road: 1.5 });
    expect(data.waves).toEqual([
      [
        { unit: 'orc', count: 8, interval: 7_200_000 },
        { unit: 'wolf', count: 4, interval: 6000 },
      ],
      [{ unit: 'orc', count: 1_000_000, interval: 0 }],
    ]);
  },
);

test.each([
  ['', ':1: level "1" needs a "wave" line'],
  ['wave orc 5', ':4: a wave is groups of a unit, a count and the seconds between'],
  ['wave ,', ':4: a wave is groups of a unit, a count and the seconds between'],
  ['wave wlof 5 1', ':4: "wlof" is not a unit. Did you mean "wolf"?'],
  ['wave orc 0 1', ':4: the count of "orc" must be a whole number from 1 to 1000000, not "0"'],
  ['wave orc 1,000 1', ':4: "1,000" is ambiguous'],
  ['wave orc 1 -1', ':4: the interval of "orc" must be a number from 0 to 3600, not "-1"'],
  ['wave orc 1000000 1 wolf 1 1', ':4: this wave has more enemies than the limit of 1000000'],
  ['road 0/wave orc 1 1', ':4: "road" must be a number above 0'],
])('%j is one error', async (lines, fault) => {
  expect(await faultsIn(level(lines))).toEqual([expect.stringContaining(`waves.txt${fault}`)]);
});

test('health stays within the range of numbers', async () => {
  const waves = (tougher, count) => level(`tougher ${tougher}${'/wave orc 1 1'.repeat(count)}`);
  // 38 × 2^1018 is the last that fits.
  expect(await faultsIn(waves(1, 1019))).toEqual([]);
  expect(await faultsIn(waves(1, 1030))).toEqual([
    'waves.txt:1024: by wave 1020 health is too large to count; lower "tougher", or have fewer waves',
  ]);
  expect(await faultsIn(waves('1/road 2', 1019))).toEqual([expect.stringContaining('wave 1019')]);
  expect(await faultsIn(waves(-0.9, 400))).toEqual([expect.stringContaining('too small to count')]);
});

test('an interval may be a ratio, but not one over 0', () => {
  const seconds = (text) => INTERVAL.parse(text, '"sooner"');
  expect(['1/6', '3 / 2', '0,5'].map(seconds).map(tickPartsOf)).toEqual([1e6, 9e6, 3e6]);
  for (const text of ['0/0', '1/0', '3601/1']) {
    expect(() => seconds(text)).toThrow(`"sooner" must be from 0 to 3600, not "${text}"`);
  }
});
