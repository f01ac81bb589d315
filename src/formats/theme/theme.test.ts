import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problems } from '../../core/index.ts';
import { formatProblem } from '../../core/problem.ts';
import { artPackOf } from '../art/art.fixture.ts';
import { paletteOf } from './palette.ts';
import { readTheme, themeSchema } from './read-theme.ts';

const FONT = readFileSync(
  new URL(
    '../../../node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.woff2',
    import.meta.url,
  ),
);

function read(lines, files = {}) {
  const problems = new Problems();
  const pack = artPackOf({ 'look.txt': `look mine\n${lines.replaceAll('|', '\n')}`, ...files });
  const { theme } = readTheme(pack, themeSchema({}), problems);
  return { ...theme, faults: problems.list.map(formatProblem) };
}

test('`smoothing no` brings square shapes and a pixel font, unless other lines say otherwise', () => {
  expect(read('smoothing no')).toMatchObject({
    ...{ pixelsPerTile: 16, shape: 'square', faults: [] },
    fonts: { heading: 'pixel', text: 'pixel' },
  });
  expect(read('smoothing no|shape round|pixels-per-tile 8|text-font Serif')).toMatchObject({
    ...{ pixelsPerTile: 8, shape: 'round', faults: [] },
    fonts: { heading: 'serif', text: 'serif' },
  });
});

test.each(['My Font', 'my font.woff2', 'fonts/My Font.woff2'])('finds the font %s', (name) => {
  const { fonts, faults } = read(`heading-font ${name}`, { 'fonts/My Font.woff2': FONT });
  expect([fonts.heading.path, fonts.text, faults]).toEqual([
    'fonts/My Font.woff2',
    'storybook',
    [],
  ]);
});

test.each([
  ['text-font pixle', {}, 'look.txt:2: "pixle" is not a font. Did you mean "pixel"?'],
  ['text-font mien', { 'mine.woff2': FONT }, 'Did you mean "mine"?'],
  ['text-font mine', { 'mine.woff2': FONT.subarray(0, 900) }, 'mine.woff2: this is not a whole'],
  ['text-font mine', { 'mine.ttf': '<html>not found</html>' }, 'mine.ttf: this is not a whole'],
  ['text-font mine', { 'mine.otf': 'OTTO\0\x09 and no tables' }, 'mine.otf: this is not a whole'],
  ['paper-colour #222|text-colour #444', {}, 'look.txt:3: warning: "text-colour" is hard to read'],
])('reports %s', (lines, files, fault) => {
  expect(read(lines, files).faults).toEqual([expect.stringContaining(fault)]);
});

/** By WCAG's own formula, which the code only approximates. */
function ratio(...colours) {
  const [a, b] = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const value = Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(a / b, b / a);
}

test('whatever the colours, all writing has a contrast of 4.5 with what it is on', () => {
  const colour = fc
    .tuple(fc.nat(255), fc.nat(255), fc.nat(255))
    .map((channels) => `#${Buffer.from(channels).toString('hex')}`);
  const parts = ['paper', 'text', 'dark', 'frame', 'accent', 'highlight', 'button', 'go'];
  const looks = fc.record(Object.fromEntries(parts.map((part) => [part, colour])), {
    requiredKeys: [],
  });
  const papers = ['parchment', 'parchment-light', 'parchment-chosen', 'parchment-off'];
  const pairs = [
    ...['text', 'faded-ink', 'ink-off', 'alert', 'green-ink', 'blue-ink'].flatMap((ink) =>
      papers.map((paper) => [ink, paper]),
    ),
    ...['well', 'red-line', 'blue-line', 'green-line'].map((dark) => ['cream', dark]),
    ['gold-ink', 'well'],
  ];
  fc.assert(
    fc.property(looks, (look) => {
      const palette = paletteOf(look);
      const lettered = ['wood', 'red', 'blue', 'green'].map((tone) => [
        palette[`${tone}-stroke`] === 'transparent' ? 'cream' : `${tone}-stroke`,
        tone,
      ]);
      const faint = [...pairs, ...lettered].filter(([a, b]) => ratio(palette[a], palette[b]) < 4.5);
      expect(faint).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('colours that read well are kept as they are given', () => {
  const look = { paper: '#211858', text: '#f4efff', dark: '#120b33', accent: '#e832c0' };
  const { parchment, text, night, red } = paletteOf(look);
  expect([parchment, text, night, red]).toEqual(Object.values(look));
});
