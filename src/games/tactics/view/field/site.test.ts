import { expect, test } from 'vitest';
import { drawn } from './field.fixture.ts';
import { Site } from './site.ts';

const siteOf = (text) => new Site(...drawn(text));

test.each([
  ['.~./.b./.~.', true],
  ['.../~b~/...', false],
  ['.~./.b./.b./.b./.~.', true],
  ['...../~bbb~/.....', false],
  ['~~~~/.bb./.bb~/~~~~', true],
  ['.=./.b./.=.', false],
])('every tile of the bridge in %s runs east: %s', (text, east) => {
  const site = siteOf(text);
  const directions = site.tilesOf('bridge', site.map).map((tile) => site.runsEast(...tile));
  expect(new Set(directions)).toEqual(new Set([east]));
});

test('rivers and roads go on beyond the map, between woods', () => {
  const site = siteOf('..~../==b==/..~..');
  expect([site.at(2, -900), site.at(900, 1), site.at(0, -1)]).toEqual(['water', 'road', undefined]);
});

test('a road along the edge leaves only at its ends', () => {
  const site = siteOf('======/......');
  expect([site.at(2, -1), site.at(-1, 0)]).toEqual([undefined, 'road']);
});

test('a road goes on from the end of a bridge', () => {
  expect(siteOf('~b~/.=.').at(1, 2)).toBe('road');
});

test('a bridge at the edge goes on only in its own direction', () => {
  expect(siteOf('=b=/.~.').at(1, -1)).toBe('water');
  expect(siteOf('~b~/.=.').at(1, -1)).toBe('bridge');
});

test('a hall stands among halls, and a walled garden in the woods', () => {
  const walled = (row) => siteOf(['########', ...Array(6).fill(row), '########'].join('/'));
  expect(walled('#______#').hasFloor(-1, 3)).toBe(true);
  expect(walled('#......#').groundAt(-1, 3)).toBe('wilds');
});

test('crates on the lawn of a building start no wall beyond the map', () => {
  expect(siteOf('#####/#___#/#___#/#___#/#___#/#####/..C..').at(2, 7)).toBeUndefined();
});

test('crates take the ground of their neighbours, even through other crates', () => {
  expect(siteOf('_CCC_').hasFloor(2, 0)).toBe(true);
  expect(siteOf('.CCC.').hasFloor(2, 0)).toBe(false);
  expect(siteOf('=C=').groundAt(1, 0)).toBe('road');
});
