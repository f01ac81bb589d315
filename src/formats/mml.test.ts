import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../core/index.ts';
import { readMml } from './mml.ts';

const read = (text) => readMml({ path: 'a.mml', bytes: new TextEncoder().encode(text) });
const notes = (text) => read(text).voices[0].notes;
const keys = (text) => notes(text).map((note) => note.key);
/** Each note's start and length in beats, with no gap between notes. */
const rhythm = (text) => notes(`t60 q8 ${text}`).map((note) => [note.start, note.seconds]);

test('a bare note is a plucked middle C, a quarter long at 120, held for seven eighths', () => {
  const note = { instrument: 'pluck', key: 60, volume: 10 / 15, start: 0, seconds: 0.4375 };
  expect(read('c')).toEqual({ voices: [{ notes: [note], seconds: 0.5 }], seconds: 0.5 });
});

test.each([
  ['cdefgab', [60, 62, 64, 65, 67, 69, 71]],
  ['c+ c# C♯ e- e♭ c- b+', [61, 61, 61, 63, 63, 59, 72]],
  ['o2 a > a << a O 8 a', [45, 57, 33, 117]],
  ['c # d\ne // f\n| g#8#a', [60, 64, 68]],
  ['[c [d]3 ] e', [60, 62, 62, 62, 60, 62, 62, 62, 64]],
  ['[c >]3 [d]1', [60, 72, 84, 98]],
])('the pitches of %j', (text, expected) => {
  expect(keys(text)).toEqual(expected);
});

test.each([
  ['c1', 4],
  ['c12', 1 / 3],
  ['c4.', 1.5],
  ['c2..', 3.5],
  ['l8 c', 0.5],
  ['l8 c.', 0.75],
  ['l2. c', 3],
  ['c2&c8 & c8', 3],
  ['c2^8^', 3.5],
])('%j is one note of %d beats', (text, beats) => {
  expect(rhythm(text)).toEqual([[0, beats]]);
});

test('rests take time, at the end too', () => {
  expect(rhythm('r8 c r2^4 c').flat()).toEqual([0.5, 1, 4.5, 1]);
  expect(read('t60 c r2').seconds).toBe(3);
});

test('q shortens notes, except into a slur', () => {
  expect(rhythm('q4 c & d e').flat()).toEqual([0, 1, 1, 0.5, 2, 0.5]);
});

test('each voice starts with the usual settings, and the longest gives the length', () => {
  const { voices, seconds } = read('@Flute v15 o6 l1 c; c, r; ;');
  expect(voices.map((voice) => voice.seconds)).toEqual([2, 0.5, 0.5]);
  expect(voices[0].notes[0]).toMatchObject({ instrument: 'flute', volume: 1, key: 84 });
  expect(voices[1].notes[0]).toMatchObject({ instrument: 'pluck', volume: 10 / 15, key: 60 });
  expect(seconds).toBe(2);
});

test('a tempo holds for all voices from its beat on', () => {
  expect(rhythm('c2 c c t240 c; r t120 r2 t30').flat()).toEqual([0, 1.5, 1.5, 0.5, 2, 2, 4, 0.25]);
});

describe('mistakes', () => {
  test.each([
    ['c\nh4', 'a.mml:2: "h4" is not a note or a command'],
    ['@flut c', 'a.mml:1: "flut" is not an instrument. Did you mean "flute"?'],
    ['c0', 'a.mml:1: the length in "c0" must be a whole number from 1 to 96, not "0"'],
    ['c....', 'a.mml:1: "c...." has more than three dots'],
    ['v16 c', 'a.mml:1: the volume in "v16" must be a whole number from 0 to 15, not "16"'],
    ['t c', 'a.mml:1: "t" needs a number from 20 to 400 after it'],
    ['l c', 'a.mml:1: "l" needs a length after it, as in "l8"'],
    ['t92.5 c', 'a.mml:1: "5" is not a note or a command'],
    ['t92,5 c', 'a.mml:1: ",5" is not a note or a command'],
    ['[c]0', 'a.mml:1: the count in "]0" must be a whole number from 1 to 999, not "0"'],
    ['o8\n>c', 'a.mml:2: this goes to octave 9; they run from 0 to 8'],
    ['o0 <c', 'a.mml:1: this goes to octave -1; they run from 0 to 8'],
    ['c\n[d\ne', 'a.mml:2: this "[" has no "]" after it in its voice'],
    ['[c;\nd]', 'a.mml:1: this "[" has no "]" after it in its voice'],
    ['c]', 'a.mml:1: this "]" has no "[" before it in its voice'],
    ['&c', 'a.mml:1: a "&" must stand between two notes'],
    ['c&\nr c', 'a.mml:1: a "&" must stand between two notes'],
    ['c&', 'a.mml:1: a "&" must stand between two notes'],
    ['^4 c', 'a.mml:1: this "^" has no note or rest before it'],
    ['t20 c1^1', 'a.mml:1: this note is longer than the limit of 20 seconds'],
    ['# c\nr', 'a.mml: the tune has no notes; they are the letters a to g'],
    ['', 'a.mml: the tune has no notes; they are the letters a to g'],
  ])('%j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('all misspellings are reported at once', () => {
    expect(() => read('x c\nv99')).toThrow(/^a.mml:1: .*\na.mml:2: .*$/);
  });

  test('a tune has at most 16 voices', () => {
    expect(read('c;\n'.repeat(16)).voices).toHaveLength(16);
    expect(() => read('c;\n'.repeat(17))).toThrow('a.mml:17: this is one voice too many');
  });

  test('neither repeats nor a long file can blow a tune up', () => {
    expect(() => read('[[[c]999\n]999\n]999')).toThrow('a.mml:2: this repeat takes the tune past');
    expect(() => read('c'.repeat(100_001))).toThrow('more than 100000 commands');
    expect(keys(`${'['.repeat(20_000)}${']999'.repeat(20_000)} c`)).toEqual([60]);
  });

  test('any text gives a playable tune or an InputError', () => {
    const pieces = [...'cder<>[]&^;.#-\n048', 'l8', 'q1', 't60', 'v0', '@bell '];
    const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
      let tune;
      try {
        tune = read(`c ${text}`);
      } catch (error) {
        return error instanceof InputError;
      }
      return tune.voices
        .flatMap((voice) => voice.notes)
        .every(({ start, seconds }) => seconds > 0 && start + seconds <= tune.seconds + 1e-9);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
