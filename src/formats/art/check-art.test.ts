import { expect, test } from 'vitest';
import { Problems } from '../../core/index.ts';
import { formatProblem } from '../../core/problem.ts';
import { frameAtX } from '../sheet/sheet.fixture.ts';
import { artPackOf, pngOf } from './art.fixture.ts';
import { adviseOnArt, checkArt } from './check-art.ts';
import { findPicture } from './find-picture.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"/>';
const PNG = pngOf(16, 6);
const sheet = (meta = {}, frames = [frameAtX(0), frameAtX(8)]) => ({ frames, meta });
const tagged = (...names) => ({
  'orc.png': PNG,
  'orc.json': sheet({ frameTags: names.map((name, at) => ({ name, from: at, to: at })) }),
});

function problemsIn(files) {
  const problems = new Problems();
  const packs = [artPackOf(files), artPackOf({ 'coin.svg': SVG })];
  checkArt(packs, { names: ['orc'] }, problems);
  if (problems.errors === 0) adviseOnArt(packs, { names: ['orc'] }, problems);
  return problems.list.map(formatProblem);
}

test('a sheet wins over a bitmap, and that over an SVG, but a map is no sheet', () => {
  const kindOf = (files) => findPicture(artPackOf(files), 'orc')?.kind;
  expect(kindOf({ 'art/Orc.SVG': SVG })).toBe('drawing');
  expect(kindOf({ 'orc.svg': SVG, 'orc.png': PNG })).toBe('bitmap');
  expect(kindOf({ 'orc.json': sheet(), 'orc.png': PNG })).toBe('sheet');
  expect(kindOf({ 'orc.json': { tilewidth: 8, frames: 1 }, 'orc.svg': SVG })).toBe('drawing');
});

test('pictures that a thing, a sheet or a tileset uses have no problems', () => {
  expect(
    problemsIn({
      'art/orc.json': sheet({ image: 'C:\\me\\all.png', frameTags: [] }),
      'art/all.png': PNG,
      ...{ 'coin.png': PNG, 'logo.svg': SVG, 'glyph-play.png': PNG, 'notes.json': '{' },
      ...{ 'maps/ground.tsx': '<image source="Tiles.png"/>', 'maps/tiles.png': PNG },
    }),
  ).toEqual([]);
});

test('a broken picture stops the game only if the game would show it', () => {
  expect(problemsIn({ 'cover.png': '', 'sketch.svg': '<' })).toEqual([
    expect.stringMatching(/^cover\.png: warning: this is not a PNG/),
    expect.stringMatching(/^sketch\.svg:1: warning: not valid XML/),
    expect.stringContaining('never shown'),
  ]);
  expect(problemsIn({ 'orc.json': sheet({ image: 'all.png' }), 'all.png': '' })).toEqual([
    expect.stringMatching(/^all\.png: this is not a PNG/),
  ]);
});

const damaged = Buffer.from(PNG).fill(7, 45, 47);

test.each([
  [{ 'orc.png': 'text' }, 'orc.png: this is not a PNG, WebP, JPEG or GIF picture'],
  [{ 'orc.png': '' }, 'orc.png: this is not a PNG'],
  [{ 'orc.png': PNG.subarray(0, -13) }, 'orc.png: the picture is damaged or cut short'],
  [{ 'orc.png': damaged }, 'orc.png: the picture is damaged or cut short'],
  [{ 'orc.png': pngOf(8193, 1) }, '8193 × 1 pixels; the limit is 8192 a side'],
  [{ 'orc.svg': SVG.replace('/>', '>\n<g></svg>') }, 'orc.svg:2: not valid XML'],
  [{ 'orc.svg': '<svg viewBox="0 0 1 1"/>' }, 'needs xmlns'],
  [{ 'orc.svg': SVG.replace('8 8', '0 8') }, 'the picture has no size'],
  [{ 'orc.json': '{"frames": []' }, 'orc.json:1: '],
  [{ 'orc.json': sheet() }, "orc.json: the sheet's picture is missing; put orc.png beside it"],
  [{ 'orc.json': sheet(), 'orc.png': pngOf(15, 6) }, 'frame 1 reaches outside orc.png'],
  [
    { 'orc.json': sheet({}, [frameAtX(0, { sourceSize: { w: 1e6, h: 6 } })]), 'orc.png': PNG },
    'frame 0 is larger than the limit of 4096 a side',
  ],
  [{ 'a/orc.png': PNG, 'b/orc.png': PNG }, 'have one name'],
  [{ 'ocr.png': PNG }, 'so this picture is never shown. Did you mean "orc"?'],
  [{ 'coins.svg': SVG }, 'coins.svg: warning: nothing in the game is called "coins"'],
  [tagged('idle', 'wlak'), 'does not know the tag "wlak". Did you mean "walk"?'],
  [tagged('idle', 'walk-lefft'), 'Did you mean "left"?'],
  [tagged('idle', 'somersault'), 'use idle, walk, attack, hurt or die'],
  [
    { 'orc.png': PNG, 'orc.json': sheet({ slices: [{ name: 'Muzle', keys: [] }] }) },
    'the slice "muzle" is not used. Did you mean "muzzle"?',
  ],
])('reports fault %#', (files, fault) => {
  expect(problemsIn(files)).toEqual([expect.stringContaining(fault)]);
});
