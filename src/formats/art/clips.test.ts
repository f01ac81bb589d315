import { expect, test } from 'vitest';
import { frameAtX, sheetOf, stripOf } from '../sheet/sheet.fixture.ts';
import { Clips } from './clips.ts';

const [RIGHT, LEFT] = [{ isLeft: false }, { isLeft: true }];
const UP = { isLeft: true, upright: 'up' };

const clipsOf = (...tags) =>
  new Clips(
    stripOf(8, { frameTags: tags.map(([name, from, to, more]) => ({ name, from, to, ...more })) }),
  );

/** The first frame of an action, and whether it is mirrored. */
function start(clips, action, heading) {
  const { clip, isMirrored } = clips.nearest(action, heading);
  return [clip.frameAt(0), isMirrored];
}

test.each(['walk-up', 'Walk_Up', 'WalkUp', 'up walk', 'walk-north', 'orc walk back'])(
  'reads an action and a facing from the tag %s',
  (name) => {
    expect(start(clipsOf(['walk', 0, 1], [name, 2, 3]), 'walk', UP)).toEqual([2, false]);
  },
);

test('finds a facing inside an action, and an action inside a facing', () => {
  const outerAction = clipsOf(['walk', 0, 3], ['right', 0, 1], ['up', 2, 3]);
  const outerFacing = clipsOf(['up', 0, 3], ['idle', 0, 1], ['walk', 2, 3], ['walk', 4, 5]);
  for (const clips of [outerAction, outerFacing]) {
    expect(start(clips, 'walk', UP)).toEqual([2, false]);
  }
  expect(start(outerFacing, 'walk', RIGHT)).toEqual([4, false]);
  expect(outerFacing.find('idle', UP).clip.seconds).toBe(0.2);
});

test('mirrors only for a side that has no frames of its own', () => {
  expect(start(clipsOf(['walk', 1, 1]), 'walk', LEFT)).toEqual([1, true]);
  expect(start(clipsOf(['walk-left', 1, 1]), 'walk', RIGHT)).toEqual([1, true]);
  expect(start(clipsOf(['walk', 0, 0], ['walk-left', 1, 1]), 'walk', UP)).toEqual([1, false]);
  expect(start(clipsOf(['walk-down', 1, 1]), 'walk', LEFT)).toEqual([1, false]);
});

test('idles for want of an action, then walks, and plays all of a sheet without tags', () => {
  expect(clipsOf(['idle', 3, 4]).find('die', RIGHT)).toBeUndefined();
  expect(start(clipsOf(['walk', 0, 2], ['idle', 3, 4]), 'die', RIGHT)).toEqual([3, false]);
  expect(start(clipsOf(['hurt', 0, 0], ['walk', 1, 2]), 'idle', RIGHT)).toEqual([1, false]);
  expect(clipsOf().nearest('walk', RIGHT).clip.frameAt(0.75)).toBe(7);
});

test.each([
  [{ repeat: '2' }, [0, 1, 2, 0, 1, 2]],
  [{ direction: 'reverse' }, [2, 1, 0]],
  [{ direction: 'pingpong' }, [0, 1, 2, 1]],
  [{ direction: 'pingpong', repeat: '1' }, [0, 1, 2]],
  [{ direction: 'pingpong', repeat: '2' }, [0, 1, 2, 1, 0]],
])('an attack tagged %j is over when it has shown %j', (more, frames) => {
  const { clip } = clipsOf(['attack', 0, 2, more]).find('attack', RIGHT);
  const shown = Array.from({ length: Math.round(10 * clip.seconds) }, (_, at) =>
    clip.frameAt(at / 10),
  );
  expect(shown).toEqual(frames);
});

test('goes by the names and numbers of TexturePacker’s frames', () => {
  const names = ['orc/die.png', 'orc/walk-10.png', 'orc/idle.png', 'orc/walk-2.png'];
  const clips = new Clips(
    sheetOf({ frames: Object.fromEntries(names.map((name, at) => [name, frameAtX(8 * at)])) }),
  );
  const { clip } = clips.find('walk', RIGHT);
  expect([0, 0.1, 0.2].map(clip.frameAt)).toEqual([3, 1, 3]);
  expect(start(clips, 'attack', RIGHT)).toEqual([2, false]);
});
