import { expect, test } from 'vitest';
import { faultsOf, UNTIDY } from '../files.fixture.ts';
import { readSheet } from './read-sheet.ts';
import { frameAtX, sheetOf, stripOf } from './sheet.fixture.ts';

test('a bare frame is whole, upright and lasts a tenth of a second', () => {
  expect(stripOf(2).frames[1]).toEqual({
    source: { x: 8, y: 0, width: 8, height: 6 },
    isRotated: false,
    offset: { x: 0, y: 0 },
    size: { width: 8, height: 6 },
    milliseconds: 100,
  });
});

test('a rotated frame lies on its side, and a trimmed one keeps its place', () => {
  const spriteSourceSize = { x: 3, y: 1, w: 8, h: 6 };
  const more = { rotated: true, spriteSourceSize, sourceSize: { w: 16, h: 12 }, duration: 40 };
  expect(sheetOf({ frames: { a: frameAtX(2, more) } }).frames[0]).toEqual({
    source: { x: 2, y: 0, width: 6, height: 8 },
    isRotated: true,
    offset: { x: 3, y: 1 },
    size: { width: 16, height: 12 },
    milliseconds: 40,
  });
});

test('inner padding is no part of a frame', () => {
  const frames = [frameAtX(10, { spriteSourceSize: { x: 5, y: 5, w: 6, h: 4 } })];
  expect(sheetOf({ frames }).frames[0]).toMatchObject({
    source: { x: 11, y: 1, width: 6, height: 4 },
    offset: { x: 5, y: 5 },
  });
});

test('a hash keeps the order of the file, whatever its keys', () => {
  const keys = ['10', '2', 'b"},:\\', '2', '__proto__', '0'];
  const members = keys.map((key, x) => `${JSON.stringify(key)} : ${JSON.stringify(frameAtX(x))}`);
  const sheet = sheetOf(`{"meta": {"frames": {}}, "fr\\u0061mes": { ${members.join(' ,\n')} }}`);
  expect(sheet.frames.map(({ source }) => source.x)).toEqual([0, 1, 2, 3, 4, 5]);
});

test('tags keep their order and repeated names, and a count may be text', () => {
  const frameTags = [
    { name: 'b', from: 1, to: 2, direction: 'pingpong_reverse', repeat: '2' },
    { name: 'b', from: 0, to: 1, repeat: '0' },
  ];
  expect(stripOf(3, { frameTags }).tags).toEqual([
    { name: 'b', from: 1, to: 2, direction: 'pingpong_reverse', repeats: 2 },
    { name: 'b', from: 0, to: 1, direction: 'forward', repeats: undefined },
  ]);
});

test.each(Object.entries(UNTIDY))('reads the same sheet with %s', (_, save) => {
  const meta = { frameTags: [{ name: 'épée up', from: 0, to: 0 }] };
  const text = JSON.stringify({ frames: { a: frameAtX(1) }, meta }, null, 1);
  expect(readSheet({ path: 'art/s.json', bytes: save(text) })).toEqual(sheetOf(text));
});

test('reports the faults of all frames, tags and slices', async () => {
  const frames = [{ filename: 'a' }, frameAtX(-1), frameAtX(0, { duration: 0 }), null];
  const frameTags = [
    { name: 'long', from: 0, to: 4 },
    { name: 'back', from: 2, to: 1 },
    { name: 'odd', from: 0, to: 0, direction: 'up' },
  ];
  const meta = { frameTags, slices: [{ name: 'pivot', keys: [{}] }], image: 3 };
  expect(await faultsOf(() => sheetOf({ frames, meta }, 's'))).toEqual([
    's: frame "a": "frame" is missing; it must be a record of x, y, w and h',
    's: frame 1: "x" must be a whole number from 0 up, not "-1"',
    's: frame 2: "duration" must be a whole number from 1 up, not "0"',
    's: frame 3 must be a record',
    's: tag "long": it ends on frame 4, but the frames go from 0 to 3',
    's: tag "back": "to" must be a whole number from 2 up, not "1"',
    's: tag "odd": "direction" must be "forward", "reverse", "pingpong" or "pingpong_reverse", not "up"',
    's: slice "pivot": "bounds" is missing; it must be a record of x, y, w and h',
    's: "image" must be text, not "3"',
  ]);
});

test.each(['null', '[]', '{}', '{"frames": {}}', '{"frames": 3}'])('%s is no sheet', (text) => {
  expect(() => sheetOf(text)).toThrow('art/s.json: there are no "frames" in this file; export');
});

test('broken JSON has its line', () => {
  expect(() => sheetOf('{\n"frames": [,')).toThrow('art/s.json:2: not valid JSON');
});

test('keeps to the limit', () => {
  const frameTags = Array(4097).fill({ name: 'a', from: 0, to: 0 });
  expect(() => stripOf(1, { frameTags })).toThrow('more tags than the limit of 4096');
});
