import { expect, it } from 'vitest';
import { stripOf } from '../sheet/sheet.fixture.ts';
import { findCue } from './cue.ts';

const sheetWith = (...tags) =>
  stripOf(8, { frameTags: tags.map(([name, from, to, more]) => ({ name, from, to, ...more })) });

it.each([
  [undefined, {}, '1231231'],
  ['once', {}, '1233333'],
  ['pingpong', {}, '1232123'],
  ['loop', { direction: 'pingpong', repeat: '1' }, '1231231'],
  ['once', { direction: 'reverse' }, '3211111'],
])('plays %s a tag with %o', (play, more, frames) => {
  const sheet = sheetWith(['spin', 1, 3, more]);
  const { tag } = findCue(sheet, { tag: 'spin', play });
  expect([...frames].map((_, at) => sheet.frameAt(tag, at / 10)).join('')).toBe(frames);
});

it('plays all the frames without a tag', () => {
  expect(findCue(sheetWith(), { play: 'once' }).tag).toMatchObject({ from: 0, to: 7, repeats: 1 });
});

it.each([
  [
    'up',
    [
      ['swing-down', 0, 1],
      ['swing-up', 2, 3],
    ],
    [2, false],
  ],
  [
    'up',
    [
      ['swing', 0, 1],
      ['SwingNorth', 2, 3],
    ],
    [2, false],
  ],
  [
    'up',
    [
      ['swing', 0, 3],
      ['down', 0, 1],
      ['up', 2, 3],
    ],
    [2, false],
  ],
  [
    'up',
    [
      ['down', 0, 3],
      ['swing', 0, 1],
      ['up', 4, 7],
      ['swing', 6, 7],
    ],
    [6, false],
  ],
  [
    'up',
    [
      ['swing2-up', 0, 1],
      ['swing-up', 2, 3],
    ],
    [2, false],
  ],
  [
    'left',
    [
      ['swing-right', 0, 1],
      ['swing-left', 2, 3],
    ],
    [2, false],
  ],
  [
    'left',
    [
      ['swing-up', 0, 1],
      ['swing-right', 2, 3],
    ],
    [2, true],
  ],
  ['right', [['swing-left', 2, 3]], [2, true]],
  ['left', [['swing', 2, 3]], [2, true]],
  [
    'down',
    [
      ['swing-left', 0, 1],
      ['swing', 2, 3],
    ],
    [2, false],
  ],
])('finds the facing %s among %j', (facing, tags, found) => {
  const { tag, isMirrored } = findCue(sheetWith(...tags), { tag: 'swing', facing });
  expect([tag.from, isMirrored]).toEqual(found);
});

it('names a tag that the sheet lacks', () => {
  expect(() => findCue(sheetWith(['swing', 0, 1]), { tag: 'swnig', facing: 'up' })).toThrow(
    'art/s.json: "swnig" is not a tag of this sheet. Did you mean "swing"?',
  );
});
