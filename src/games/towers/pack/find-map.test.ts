import { expect, test } from 'vitest';
import { faultsIn, LEVEL, read } from './pack.fixture.ts';

const MAPS = {
  'map2.txt': 'LTC/...',
  'maps/MapFord.txt': 'LRC/...',
  'maps/Old Mill.txt': 'LWC/...',
};
const withSecond = (lines) => ({ ...MAPS, 'waves.txt': `${LEVEL}/${lines}` });

test.each([
  ['level 2 like 1', 'LTC'],
  ['level ford like 1', 'LRC'],
  ['level bridge like 1', 'LTC'],
  ['level 2 like 1/map old mill', 'LWC'],
  ['level 2 like 1/map Old Mill.TXT', 'LWC'],
  ['level 2 like 1/map maps\\Old Mill.txt', 'LWC'],
])('%s finds its map', async (lines, row) => {
  const { levels } = await read(withSecond(lines));
  expect(levels[1].data.map.rows[0]).toBe(row);
});

test.each([
  [
    'level 5 like 1',
    ':5: level "5" has no map; add "map5" with the ending .tmx, .tmj, .json or .txt',
  ],
  [
    'level 2 like 1/level x like 1',
    ':6: level "x" has no map; add "mapx" or "map3" with the ending',
  ],
  ['level 2 like 1/map moat', ':6: the pack has no map "moat" with the ending .tmx'],
  ['level 2 like 1/map ..\\map2.txt', ':6: the pack has no map "..\\map2.txt"'],
  ['level 5 like 1/mpa map2', ':6: "mpa" is not a property of a level. Did you mean "map"?'],
])('%s is one error', async (lines, fault) => {
  expect(await faultsIn(withSecond(lines))).toEqual([expect.stringContaining(`waves.txt${fault}`)]);
});

test('two maps for one level are an error that names both', async () => {
  expect(await faultsIn({ 'maps/map1.tmx': '' })).toEqual([
    expect.stringContaining('"maps/map1.tmx" and "map1.txt" have one name'),
  ]);
});
