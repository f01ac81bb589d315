import { expect, test } from 'vitest';
import { faultsIn, LEVEL, ORC, read } from './pack.fixture.ts';

const B = 'unit b/health 1/speed 1/bounty 1';
const C = B.replace('unit b', 'unit c');
const faultsOfUnits = (text) => faultsIn({ 'units.txt': `${ORC}/${text}` });

test('a level carries its units with all their young, and no others', async () => {
  const { data } = await read({
    'units.txt': `${ORC}/splits B 2/immune Slow, poison slow/${B}/summons c 1/${C}/unit d like c`,
  });
  expect(data.units).toMatchObject([
    { name: 'orc', splits: { unit: 'b', count: 2 }, immune: ['slow', 'poison'] },
    { name: 'b', summons: { unit: 'c', count: 1 }, every: 120 },
    { name: 'c' },
  ]);
});

test.each([
  ['splits orc 1', [5]],
  ['summons orc 1', [5]],
  [`splits b 2/${B}/splits c 2/${C}/summons orc 1`, [5, 10, 15]],
  ['splits b 1/unit b like orc', [6]],
])('%s yields itself for ever', async (text, lines) => {
  expect(await faultsOfUnits(text)).toEqual(
    lines.map((line) => expect.stringMatching(`^units.txt:${line}: .* yields itself for ever`)),
  );
});

test('a circle that comes from "like" says so, and "none" ends it', async () => {
  expect(await faultsOfUnits('splits b 2/unit b like orc')).toEqual([
    'units.txt:6: "b" splits into "b" and so yields itself for ever. End the line with "splits none". It takes its "splits" over through "like".',
  ]);
  expect(await faultsOfUnits('splits b 2/unit b like orc/splits none')).toEqual([]);
});

test.each([
  ['splits b', ':5: "splits" must be a unit and a count, such as "wolf 3", or "none", not "b"'],
  [`splits b 0/${B}`, ':5: the count of "b" must be a whole number from 1 to 1000, not "0"'],
  [`summons b 1001/${B}`, ':5: the count of "b" must be a whole number from 1 to 1000'],
  ['summons elf 1', ':5: "orc" summons "elf", which is not a unit'],
  [`gait flying/splits b 1/${B}`, ':6: "orc" splits into "b", which could not leave every place'],
  [`gait flying/splits b 1/${B}/gait flyng`, ':11: "flyng" is not a gait'],
  [`splits b 10/${B}/splits c 100/${C}`, ':5: "orc" splits into "b", and over all generations'],
])('%s is one error', async (text, fault) => {
  expect(await faultsOfUnits(text)).toEqual([expect.stringContaining(`units.txt${fault}`)]);
});

test("the young count towards a wave's limit", async () => {
  const withWave = (count) =>
    faultsIn({
      'units.txt': `${ORC}/splits b 999/${B}`,
      'waves.txt': `${LEVEL}/wave orc ${count} 1`,
    });
  expect([await withWave(1000), await withWave(1001)]).toEqual([
    [],
    ['waves.txt:5: this wave has more enemies than the limit of 1000000'],
  ]);
});
