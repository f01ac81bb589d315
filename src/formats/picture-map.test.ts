import { encode } from 'fast-png';
import { expect, it } from 'vitest';
import { Problems } from '../core/index.ts';
import { readPictureMap } from './picture-map.ts';

const LEGEND = { '#000000': ['.', 'air'], '#FFFFFF': ['#', 'rock'] };
const PIXELS = [0, 1, 0, 1, 1, 0];
const pngOf = (image) => encode({ width: 3, height: 2, ...image });
const samples = (List, pixelOf) => List.from(PIXELS.flatMap(pixelOf));
const read = (bytes, problems = new Problems()) =>
  readPictureMap({ path: 'level.png', bytes }, LEGEND, problems, 8);

it.each([
  ['colour', { channels: 3, data: samples(Uint8Array, (on) => Array(3).fill(255 * on)) }],
  ['clear pixels', { channels: 4, data: samples(Uint8Array, (on) => [255, 255, 255, 255 * on]) }],
  [
    'sixteen bits',
    { channels: 3, depth: 16, data: samples(Uint16Array, (on) => Array(3).fill(65_535 * on)) },
  ],
  ['grey with alpha', { channels: 2, data: samples(Uint8Array, (on) => [255, 255 * on]) }],
  ['one bit', { channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000, 0b1100_0000) }],
  [
    'a palette of two bits',
    {
      channels: 1,
      depth: 2,
      palette: [
        [255, 255, 255],
        [9, 9, 9],
        [0, 0, 0],
      ],
      data: Uint8Array.of(0b1000_1000, 0b0000_1000),
    },
  ],
])('reads a PNG with %s', async (_kind, image) => {
  const problems = new Problems();
  expect([await read(pngOf(image), problems), problems.list]).toEqual([['.#.', '##.'], []]);
});

it('names the first place of each unknown colour', async () => {
  const problems = new Problems();
  await read(pngOf({ channels: 1, data: Uint8Array.of(0, 254, 0, 254, 0, 16) }), problems);
  expect(problems.list.map(({ message }) => message)).toEqual([
    'the pixel at (1, 0), like 1 more, is #fefefe; use #000000 for air or #FFFFFF for rock',
    'the pixel at (2, 1) is #101010; use #000000 for air or #FFFFFF for rock',
  ]);
});

it('refuses what is no PNG, is cut short, or is too large', async () => {
  const sound = pngOf({ channels: 1, data: new Uint8Array(6) });
  await expect(read(new Uint8Array(99))).rejects.toThrow('level.png: this is not a PNG');
  await expect(read(sound.slice(0, 45))).rejects.toThrow('damaged');
  await expect(read(pngOf({ width: 9, channels: 1, data: new Uint8Array(18) }))).rejects.toThrow(
    '9 × 2; the limit is 8 × 8',
  );
});
