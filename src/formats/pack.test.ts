import { describe, expect, test } from 'vitest';
import { packOf } from './files.fixture.ts';

const packWith = (...paths) => packOf(Object.fromEntries(paths.map((path) => [path, ''])));

describe('find', () => {
  test('looks in the folder and one level below, in any case', () => {
    const pack = packWith('Towers.TXT', 'my data/units.txt', 'a/b/waves.txt');
    expect(pack.find('towers.txt').path).toBe('Towers.TXT');
    expect(pack.find('UNITS.txt').path).toBe('my data/units.txt');
    expect(pack.find('waves.txt')).toBeUndefined();
  });

  test('matches an accent however it is stored', () => {
    expect(packWith('fore\u0302t.txt').find('FORÊT.txt').path).toBe('fore\u0302t.txt');
  });

  test('refuses two files of one name, but only when that name is wanted', () => {
    const pack = packWith('notes.txt', 'art/Notes.txt', 'towers.txt', '.git/towers.txt');
    expect(pack.find('towers.txt').path).toBe('towers.txt');
    expect(() => pack.find('notes.txt')).toThrow('"art/Notes.txt" and "notes.txt" have one name');
  });
});

test.each([
  ['art/a.svg', /^units\.txt: the pack needs this file, in its folder or one level below$/],
  ['unit.txt', 'Is "unit.txt" meant to be it?'],
  ['units.txt.txt', 'Is "units.txt.txt" meant to be it?'],
])('require explains a missing file beside %s', (other, message) => {
  expect(() => packWith(other).require('units.txt')).toThrow(message);
});

test('findStem takes any of the endings, but not two', () => {
  const pack = packWith('maps/map1.tmx', 'map1.png', 'map2.txt', 'map2.tmx');
  const find = (stem) => pack.findStem(stem, ['.tmx', '.txt']);
  expect(find('map1').path).toBe('maps/map1.tmx');
  expect(find('map3')).toBeUndefined();
  expect(() => find('map2')).toThrow('"map2.tmx" and "map2.txt" have one name');
});

test.each([
  ['near.tsx', 'maps/near.tsx'],
  ['./../art/tiles/Deep.tsx', 'art/tiles/deep.tsx'],
  ['..\\art\\tiles\\deep.tsx', 'art/tiles/deep.tsx'],
  ['moved.tsx', 'art/moved.tsx'],
  ['../../near.tsx', undefined],
  ['/maps/near.tsx', undefined],
  ['C:\\maps\\near.tsx', undefined],
  ['missing.tsx', undefined],
])('resolve leads from a map by %s to %s', (relative, expected) => {
  const pack = packWith('near.tsx', 'maps/near.tsx', 'art/tiles/deep.tsx', 'art/moved.tsx');
  expect(pack.resolve('maps/map1.tmx', relative)?.path).toBe(expected);
});
