import { expect, test } from 'vitest';
import { packOf } from '../files.fixture.ts';
import { frameAtX, sheetOf, stripOf } from './sheet.fixture.ts';

test.each([
  ['forward', undefined, '1231231231', 0.3],
  ['reverse', undefined, '3213213213', 0.3],
  ['pingpong', undefined, '1232123212', 0.4],
  ['pingpong_reverse', undefined, '3212321232', 0.4],
  ['forward', '2', '1231233333', 0.3],
  ['reverse', '1', '3211111111', 0.3],
  ['pingpong', '1', '1233333333', 0.4],
  ['pingpong', '2', '1232111111', 0.4],
  ['pingpong_reverse', '3', '3212321111', 0.4],
])('%s with repeat %s plays %s', (direction, repeat, played, seconds) => {
  const sheet = stripOf(5, { frameTags: [{ name: 'a', from: 1, to: 3, direction, repeat }] });
  const [tag] = sheet.tags;
  expect([...played].map((_, step) => sheet.frameAt(tag, step / 10)).join('')).toBe(played);
  expect(sheet.secondsOf(tag)).toBe(seconds);
});

test('a ping-pong of one frame stays on it', () => {
  const sheet = stripOf(2, { frameTags: [{ name: 'a', from: 1, to: 1, direction: 'pingpong' }] });
  expect([0, 0.1, 7].map((seconds) => sheet.frameAt(sheet.tags[0], seconds))).toEqual([1, 1, 1]);
});

test('with no tag all frames play, each for its own time', () => {
  const sheet = sheetOf({ frames: [1001, 20, 479].map((duration) => frameAtX(0, { duration })) });
  const times = [-1, 1, 1.001, 1.021, 1.499, 1.5, Number.NaN];
  expect(times.map((seconds) => sheet.frameAt(undefined, seconds))).toEqual([0, 0, 1, 2, 2, 0, 0]);
  expect(sheet.secondsOf(undefined)).toBe(1.5);
});

test.each([
  [['ADA', 'Talking'], 2],
  [['ada', 'cross', 'talking'], 0],
  [['bo', 'talking'], 5],
  [['bo', 'idle'], 7],
  [['talking'], 8],
  [['cross'], 1],
  [['ada', 'idle'], -1],
  [['ada', 'ada'], -1],
  [['cy', 'talking'], -1],
  [[], -1],
])('the path %j finds tag %i', (path, index) => {
  const frameTags = [
    ['talking', 0, 0],
    ['cross', 0, 1],
    ['talking', 2, 3],
    ['Ada', 0, 3],
    ['bo', 4, 5],
    ['talking', 5, 5],
    ['bo', 6, 7],
    ['idle', 6, 7],
    ['talking', 7, 8],
  ].map(([name, from, to]) => ({ name, from, to }));
  const sheet = stripOf(9, { frameTags });
  expect(sheet.tag(path)).toBe(sheet.tags[index]);
});

test("a slice's key holds until the next, and an empty one hides it", () => {
  const keys = [
    { frame: 3, bounds: { x: 0, y: 0, w: 0, h: 0 } },
    { frame: 1, bounds: { x: -1, y: 2, w: 3, h: 4 }, pivot: { x: 1, y: 2 } },
  ];
  const sheet = stripOf(4, { slices: [{ name: 'Muzzle', keys }] });
  const slice = { bounds: { x: -1, y: 2, width: 3, height: 4 }, pivot: { x: 1, y: 2 } };
  const found = [0, 1, 2, 3].map((frame) => sheet.slice('muzzle', frame));
  expect(found).toEqual([undefined, slice, slice, undefined]);
  expect(sheet.slice('pivot', 1)).toBeUndefined();
});

test.each([
  ['a.png', 'art/a.png'],
  ['../maps/a.png', 'maps/a.png'],
  ['G:\\Projects\\A.png', 'art/a.png'],
  ['/home/ada/a.png', 'art/a.png'],
  ['../../drawings/a.png', 'art/a.png'],
  ['drawings\\a.png', 'art/a.png'],
  ['renamed.png', 'art/s.png'],
  [undefined, 'art/s.png'],
])('the picture %s is %s', (image, path) => {
  const pack = packOf({ 'art/a.png': '', 'maps/a.png': '', 'art/s.png': '' });
  expect(stripOf(1, { image }).pictureIn(pack)?.path).toBe(path);
});

test('a sheet may lack its picture', () => {
  expect(stripOf(1, { image: 'a.png' }).pictureIn(packOf({}))).toBeUndefined();
});
