import { expect, test } from 'vitest';
import { Pack, readSounds } from './index.ts';

function packOf(files) {
  const encoder = new TextEncoder();
  return new Pack(new Map(Object.keys(files).map((path) => [path, encoder.encode(files[path])])));
}

test('reads a sound with its layers', () => {
  const text = `
    sound Thud
      volume 40%
      layer sine 170 to 70 fade 0,2   # the body
      layer Noise 500 AT 0.1 attack 0.01 hold 0.02 volume 0.3 bright 2 vibrato 1
    sound tap like thud
      vary 2`;
  const layers = [
    { wave: 'sine', pitch: 170, to: 70, fade: 0.2 },
    {
      wave: 'noise',
      pitch: 500,
      at: 0.1,
      attack: 0.01,
      hold: 0.02,
      volume: 0.3,
      bright: 2,
      vibrato: 1,
    },
  ];
  expect([...readSounds(packOf({ 'sound/sounds.txt': text })).effects]).toEqual([
    ['thud', { layers, volume: 0.4, vary: 0.5 }],
    ['tap', { layers, volume: 0.4, vary: 2 }],
  ]);
});

test('a pack needs no sound', () => {
  expect(readSounds(packOf({}))).toEqual({ effects: new Map(), tunes: new Map() });
});

test("a pack's own effects and tunes win, one by one", () => {
  const fallback = packOf({
    'sounds.txt': 'sound a\nlayer sine 100\nsound b\nlayer sine 200',
    'title.mml': 'c1',
    'march.mml': 'c1',
  });
  const pack = packOf({ 'sounds.txt': 'sound b\nlayer sine 300', 'music/March.MML': 'c2' });
  const { effects, tunes } = readSounds(pack, fallback);
  expect(['a', 'b'].map((name) => effects.get(name).layers[0].pitch)).toEqual([100, 300]);
  expect(['title', 'march'].map((name) => tunes.get(name).seconds)).toEqual([2, 1]);
});

test.each([
  ['sin 440', '"sin" is not a wave. Did you mean "sine"?'],
  ['saw', 'a layer needs a pitch, as in "saw 440"'],
  ['saw 5', 'the pitch must be a number from 20 to 16000, not "5"'],
  ['saw 440 fdae 1', '"fdae" is not a figure of a layer. Did you mean "fade"?'],
  ['saw 440 fade', '"fade" needs a number after it'],
  ['saw 440 fade 0', '"fade" must be a number from 0.005 to 3, not "0"'],
  ['saw 440 to 100 to 200', '"to" is given twice in this layer'],
])('refuses the layer %j', (layer, message) => {
  const pack = packOf({ 'sounds.txt': `sound a\nlayer ${layer}` });
  expect(() => readSounds(pack)).toThrow(`sounds.txt:2: ${message}`);
});

test('reports the mistakes of all files together', () => {
  const pack = packOf({ 'sounds.txt': 'sound a', 'title.mml': 'x', 'march.mml': 'c\nc0' });
  expect(() => readSounds(pack)).toThrow(/sounds.txt:1: /);
  expect(() => readSounds(pack)).toThrow(/title.mml:1: /);
  expect(() => readSounds(pack)).toThrow(/march.mml:2: /);
});
