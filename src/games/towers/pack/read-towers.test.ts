import { expect, test } from 'vitest';
import { ARCHER, faultsIn, read } from './pack.fixture.ts';

const FROST = 'tower frost/shot frost/cost 75/range 2/reload 1.5';

test('times become whole ticks, and a reload is at least one', async () => {
  const { data } = await read({
    'towers.txt': `${ARCHER}/tower b like archer/reload 0.001/cold 0.51/slow 40%/splash 1`,
  });
  expect(data.towers[1]).toMatchObject({ reload: 1, cold: 31, slow: 0.4, splash: 1 });
});

test('frost drops the speed that it takes over', async () => {
  const { data, faults } = await read({
    'towers.txt': `${ARCHER}/turn 3/tower b like archer/shot frost`,
  });
  expect([faults, data.towers[1].speed]).toEqual([[], 0]);
});

test.each([
  [`${FROST}/speed 3`, ':6: a frost tower has no "speed"'],
  [`${FROST}/turn 3`, ':6: warning: "turn" does nothing on a frost tower'],
  [`${FROST}/splash 1`, ':6: warning: "splash" does nothing on a frost tower'],
  [`${FROST}/slow 0.5`, ':6: warning: "slow" does nothing without "cold"'],
  [`${FROST}/slow 50`, ':6: "slow" must be a number from 0 to 1, not "50"'],
  [
    `${FROST}/tower b like frost/shot ball/tower c like b`,
    ':6: tower "b" needs a "speed" line for its ball',
  ],
  [
    ARCHER.replace('speed', 'sped'),
    ':6: "sped" is not a property of a tower. Did you mean "speed"?',
  ],
  [ARCHER.replace('speed 14', 'speed 0'), ':6: "speed" must be a number above 0'],
  [ARCHER.replace('range 3', 'range 0'), ':4: "range" must be a number above 0'],
  [ARCHER.replace('0.75', '-1'), ':5: "reload" must be a number above 0'],
  [
    ARCHER.replace('arrow', 'laser'),
    ':2: "laser" is not a kind of shot; use arrow, ball, frost, bolt, soldiers or none',
  ],
  [ARCHER.replace('archer', 'None'), ':1: "none" means no upgrade'],
  [`${ARCHER}/upgrade b`, ':7: "archer" upgrades to "b", which is not a tower'],
  [`${ARCHER}/upgrade b/tower b like archer/upgrade archer`, ':9: the upgrades go in a circle'],
  [
    `${ARCHER}/upgrade frost/tower b like archer/${FROST}`,
    ':8: "archer" and "b" both upgrade to "frost"',
  ],
  [
    `${ARCHER}/upgrade b/tower b like archer/cost x/upgrade none`,
    ':9: "cost" must be a whole number',
  ],
])('%s has one problem', async (text, fault) => {
  expect(await faultsIn({ 'towers.txt': text })).toEqual([
    expect.stringContaining(`towers.txt${fault}`),
  ]);
});

test('a circle that comes from "like" says so', async () => {
  expect(await faultsIn({ 'towers.txt': `${ARCHER}/upgrade b/tower b like archer` })).toEqual([
    expect.stringMatching(/^towers\.txt:8: the upgrades go in a circle.* through "like"\.$/),
  ]);
});
