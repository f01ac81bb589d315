import { expect, test } from 'vitest';
import { faultsIn, read } from './pack.fixture.ts';

test('reads every symbol in either case, and the lairs in reading order', async () => {
  const { data } = await read({ 'map1.txt': 'tP.L#/L###C/rW..c' });
  expect(data.map).toEqual({
    rows: ['TP.L#', 'L###C', 'RW..C'],
    lairs: [
      [3, 0],
      [0, 1],
    ],
  });
});

test.each([
  ['...CC', ': the map has no lair'],
  ['L....', ': the map has no castle'],
  ['/..T../L.T.C', ':3: no way leads from the lair at (0, 1) to the castle'],
  ['L##C/..../L...', ':3: the road does not lead from the lair at (0, 2) to the castle'],
  ['L..C/# a note', ':2: " " in column 2 is not a map symbol'],
  ['L..C/.../....', ':2: this row is 3 wide and others are 4'],
  [`L${'.'.repeat(511)}C`, ':1: the map is larger than the limit of 512 × 512 tiles'],
])('refuses map %#', async (rows, fault) => {
  expect(await faultsIn({ 'map1.txt': rows })).toEqual([
    expect.stringContaining(`map1.txt${fault}`),
  ]);
});
