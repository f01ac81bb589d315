import { expect, test } from 'vitest';
import { isPackFile } from './is-pack-file.ts';

test.each(['towers.txt', 'My Maps/Map1.TMX', 'art/tiles/a.tsx', 'art/archer.svg'])(
  'takes %s',
  (path) => {
    expect(isPackFile(path)).toBe(true);
  },
);

test.each([
  '.git/description.txt',
  '.DS_Store',
  'maps/._map1.tmx',
  '__MACOSX/towers.txt',
  'towers.txt~',
  '#towers.txt#',
  '.towers.txt.swp',
  'towers.txt.bak',
  '~$weapons.csv',
  'run.js',
  'txt',
  '../towers.txt',
])('leaves %s', (path) => {
  expect(isPackFile(path)).toBe(false);
});
