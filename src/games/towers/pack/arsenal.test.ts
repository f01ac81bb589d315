import { expect, test } from 'vitest';
import { ARCHER, LEVEL, read } from './pack.fixture.ts';

const campaign = (waves, changes) =>
  read({
    'towers.txt': `${ARCHER}/tower gun like archer/upgrade a b/tower a like archer/tower b like a`,
    'spells.txt': 'spell bomb/effect strike/recharge 9',
    'waves.txt': `${LEVEL}/map map1/${waves}`,
    ...changes,
  });
const offers = async (waves) => {
  const { levels, faults } = await campaign(waves);
  expect(faults).toEqual([]);
  return levels.map(({ data }) =>
    [...data.towers, ...data.spells].map(({ name }) => name).join(' '),
  );
};

test('a level offers all that no later level unlocks, each tower with its stages', async () => {
  expect(
    await offers('level 2 like 1/unlocks Gun/level 3 like 2/level 4 like 1/unlocks bomb'),
  ).toEqual(['archer', 'archer gun a b', 'archer gun a b', 'archer gun a b bomb']);
});

test('"without" holds for its level, and for those like it', async () => {
  expect(await offers('without gun, bomb/level 2 like 1/level 3 like 1/without none')).toEqual([
    'archer',
    'archer',
    'archer gun a b bomb',
  ]);
});

test.each([
  ['unlocks gnu', ':6: "gnu" is not a first stage or a spell. Did you mean "gun"?'],
  ['without b', ':6: "b" is not a first stage or a spell'],
  ['unlocks gun/level 2 like 1/unlocks gun', ':8: warning: level "1" unlocks "gun" already'],
])('%s has one problem', async (waves, fault) => {
  expect((await campaign(waves)).faults).toEqual([expect.stringContaining(`waves.txt${fault}`)]);
});

test.each([
  ['spell bomb/effect strike', 'spells.txt:1: spell "bomb" needs a "recharge" line'],
  ['', 'spells.txt: the file has no spell; start one with "spell <name>"'],
])('the spells %j have an error that gets no level blamed', async (text, fault) => {
  expect((await campaign('unlocks bomb', { 'spells.txt': text })).faults).toEqual([fault]);
});
