import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { inRepository } from '../cli/cli.fixture.ts';
import { embedded, mapOf, objects, pictureOf, svgOf, tiles, tilesetOf } from './maps.fixture.ts';

const SIZE = { width: 160, height: 120 };
const [X, Y, D, T] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
/** A tile with four corners, and then a plain one of each colour. */
const SET = tilesetOf('RGRRGGBBYYWW/BYRRGGBBYYWW');
const [CORNERS, RED, GREEN, BLUE, YELLOW, WHITE] = [1, 2, 3, 4, 5, 6];
const FOUR = tiles([RED, GREEN, BLUE, YELLOW]);

let browser;
const pages = {};

beforeAll(async () => {
  const lib = {
    entry: inRepository('test/browser/map-in-page.ts'),
    name: 'maps',
    formats: ['iife'],
  };
  const [{ output }] = await build({
    ...{ configFile: false, logLevel: 'error', resolve: { conditions: ['gridwright-source'] } },
    build: { write: false, minify: false, lib },
  });
  browser = await launchChromium();
  for (const renderer of ['canvas', 'webgl']) {
    const page = await browser.newPage();
    await page.goto(`about:blank?renderer=${renderer}`);
    await page.setContent(`<div style="width: ${SIZE.width}px; height: ${SIZE.height}px"></div>`);
    await page.addScriptTag({ content: output[0].code });
    pages[renderer] = page;
  }
});
afterAll(() => browser?.close());

/** For each view of a map, its sketch of this many squares of 4 pixels, or else its colours. */
function look(way, map, views, { size, smoothing = false }) {
  return (pages[way] ?? pages.canvas).evaluate(
    async ([way, file, views, size, smoothing]) => {
      const { open, show, photograph, paint, sketch, coloursIn } = window.maps;
      const map = await open({ 'm.tmj': file }, 'm.tmj', { smoothing });
      const shown = way === 'paint' ? undefined : await show(map);
      const results = [];
      for (const view of views) {
        const picture = shown ? await photograph(shown, view) : paint(map, view);
        results.push(size ? sketch(picture, ...size, 4 * view.zoom) : coloursIn(picture));
      }
      return results;
    },
    [
      way,
      btoa(JSON.stringify(map)),
      views.map((view) => ({ zoom: 3, ...SIZE, ...view })),
      size,
      smoothing,
    ],
  );
}

const TALL = tilesetOf('RRRGGG/RRRGGG/RRRGGG', { tilewidth: 12, tileheight: 12 });
const WIDE = tilesetOf('RGBY', { tilewidth: 16, tileheight: 4 });
const image = (drawing, keys) => ({
  type: 'imagelayer',
  image: embedded(pictureOf(drawing)),
  ...keys,
});
const overlapping = (renderorder) => mapOf(2, 2, [TALL], [tiles([1, 2, 2, 1])], { renderorder });
const staggered = (staggeraxis, staggerindex, keys) =>
  mapOf(2, 2, [SET], [FOUR], { orientation: 'staggered', staggeraxis, staggerindex, ...keys });

/** A name, a map, its picture at 4 pixels a letter, and any view but the usual. */
const PICTURES = [
  [
    'each flip',
    mapOf(
      8,
      1,
      [SET],
      [tiles([0, X, Y, X + Y, D, D + X, D + Y, D + X + Y].map((bits) => bits + CORNERS))],
    ),
    'RGGRBYYBRB/BYYBRGGRGY',
  ],
  [
    'turns',
    mapOf(4, 1, [SET], [tiles([D + X, D + Y, D + X + Y, T].map((bits) => bits + CORNERS))]),
    'BRGYYGRG/YGRBBRBY',
  ],
  ['a long tile on its side', mapOf(1, 2, [WIDE], [tiles([0, 1 + D])]), 'R./G./B./Y.'],
  ['right-down', overlapping('right-down'), 'RRGGG/GGRRR/GGRRR/GGRRR'],
  ['left-down', overlapping('left-down'), 'RRRGG/GGGRR/GGGRR/GGGRR'],
  ['right-up', overlapping('right-up'), 'RRGGG/RRGGG/GGRRR/GGRRR'],
  ['left-up', overlapping('left-up'), 'RRRGG/RRRGG/GGGRR/GGGRR'],
  [
    'an isometric map',
    mapOf(2, 2, [SET], [FOUR], { orientation: 'isometric' }),
    '.RR./BBGG/BYYG/.YY.',
  ],
  ['staggered rows', staggered('y', 'odd'), 'RRGG./RBBYY/.BBYY'],
  ['staggered columns', staggered('x', 'even'), '.GG/RRG/RYY/BBY/BB.'],
  [
    'a hexagonal map',
    staggered('y', 'even', { orientation: 'hexagonal', hexsidelength: 8 }),
    '.RRGG/.RRGG/BBYY./BBYY.',
  ],
  [
    'a half turn of a hexagon',
    mapOf(1, 1, [SET], [tiles([CORNERS + D + T])], { orientation: 'hexagonal' }),
    'YB/GR',
  ],
  [
    'an oblique map',
    mapOf(2, 2, [SET], [FOUR], { orientation: 'oblique', skewx: 4 }),
    '.RRGG./.RRGG./..BBYY/..BBYY',
  ],
  [
    'margins, spacing, an offset and a transparent colour',
    mapOf(
      2,
      1,
      [
        tilesetOf('WWWWWW/WRMWGG/WRRWMG', {
          margin: 4,
          spacing: 4,
          transparentcolor: '#ff00ff',
          tileoffset: { x: 4, y: 0 },
        }),
      ],
      [tiles([1, 2])],
    ),
    '.R.GG/.RR.G',
  ],
  [
    'a collection with a part of an image',
    mapOf(
      2,
      1,
      [
        {
          firstgid: 1,
          tiles: [
            { id: 0, image: embedded(pictureOf('R')) },
            { id: 7, image: embedded(pictureOf('WGB')), x: 4, width: 8 },
          ],
        },
      ],
      [tiles([1, 8])],
    ),
    '..../R.GB',
  ],
  [
    'tiles fitted to the grid',
    mapOf(
      1,
      1,
      [tilesetOf('RRGG/RRGG/BBYY/BBYY', { tilewidth: 16, tileheight: 16, tilerendersize: 'grid' })],
      [tiles([1])],
    ),
    'RG./BY.',
  ],
  [
    'groups, opacity, tint and hidden layers',
    mapOf(
      1,
      1,
      [SET],
      [
        {
          type: 'group',
          offsetx: 4,
          opacity: 0.5,
          tintcolor: '#ffff00',
          layers: [tiles([WHITE], { offsety: 4, tintcolor: '#00ffff' })],
        },
        { type: 'group', visible: false, layers: [tiles([RED])] },
      ],
    ),
    '.../.gg/.gg',
  ],
  [
    'a background and a blend mode',
    mapOf(1, 1, [SET], [tiles([CORNERS], { mode: 'difference' })], { backgroundcolor: '#ffffff' }),
    'CMW/YBW',
  ],
  [
    'light added to another plane',
    mapOf(1, 1, [SET], [tiles([RED]), tiles([CORNERS], { mode: 'add' })]),
    'RY/MY',
  ],
  [
    'image layers',
    mapOf(
      1,
      1,
      [],
      [
        image('RG', { repeatx: true, offsetx: 4, offsety: 4 }),
        image('B/.', { repeaty: true }),
        image('W', { offsetx: 8 }),
      ],
    ),
    'B.W./GRGR/B...',
  ],
  [
    'tile objects',
    mapOf(
      1,
      1,
      [SET],
      [
        objects([
          { gid: CORNERS + X, x: 0, y: 8, width: 16, height: 8 },
          { gid: CORNERS, x: 16, y: 0, rotation: 90 },
          { gid: WHITE, x: 24, y: 8, opacity: 0.5 },
          { gid: WHITE, x: 0, y: 8, visible: false },
          { x: 0, y: 0, width: 30, height: 8 },
        ]),
      ],
    ),
    'GGRRBRww/YYBBYGww',
  ],
  [
    'a centred object that keeps its shape',
    mapOf(
      1,
      1,
      [{ ...SET, objectalignment: 'center', fillmode: 'preserve-aspect-fit' }],
      [objects([{ gid: CORNERS, x: 8, y: 4, width: 16, height: 8 }])],
    ),
    '.RG./.BY.',
  ],
  ...[
    ['topdown', 'G/R/R'],
    ['index', 'G/G/R'],
  ].map(([draworder, picture]) => [
    `objects in the order ${draworder}`,
    mapOf(
      1,
      1,
      [SET],
      [
        objects(
          [
            { gid: RED, y: 12 },
            { gid: GREEN, y: 8 },
          ],
          { draworder },
        ),
      ],
    ),
    picture,
  ]),
  [
    'chunks below zero',
    mapOf(
      0,
      0,
      [SET],
      [
        {
          type: 'tilelayer',
          chunks: [
            { x: -1, y: -1, width: 1, height: 1, data: [RED] },
            { x: 0, y: 0, width: 1, height: 1, data: [BLUE] },
          ],
        },
      ],
      { infinite: true },
    ),
    'RR../RR../..BB',
    { x: -8, y: -8 },
  ],
  [
    // The view's centre is 16 pixels right of the origin, so the far layer slides by 8.
    'parallax',
    mapOf(
      1,
      1,
      [SET],
      [tiles([RED]), tiles([GREEN], { parallaxx: 0.5 }), tiles([BLUE], { parallaxx: 0 })],
      { parallaxoriginx: 4 },
    ),
    'RRGGBB.',
    { zoom: 4 },
  ],
];

describe.each(['canvas', 'webgl', 'paint'])('with %s', (way) => {
  it.each(PICTURES)('draws %s', async (_, map, picture, view = {}) => {
    const rows = picture.split('/');
    expect(await look(way, map, [view], { size: [rows[0].length, rows.length] })).toEqual([
      picture,
    ]);
  });

  it('animates tiles and objects, also backwards', async () => {
    const animation = [RED, GREEN, BLUE].map((gid, at) => ({
      tileid: gid - 1,
      duration: 100 * (at + 1),
    }));
    const layers = [tiles([1]), objects([{ gid: 1, x: 8, y: 8 }])];
    const map = mapOf(1, 1, [{ ...SET, tiles: [{ id: 0, animation }] }], layers);
    const views = [0, 0.15, 0.59, 0.65, 0.2].map((time) => ({ time }));
    expect(await look(way, map, views, { size: [3, 1] })).toEqual([
      'RRR',
      'GGG',
      'BBB',
      'RRR',
      'GGG',
    ]);
  });

  it('writes a text within its box, where it is aligned', async () => {
    const text = { text: 'HH', color: '#00ff00', pixelsize: 10, halign: 'right', valign: 'bottom' };
    const map = mapOf(1, 1, [], [objects([{ width: 80, height: 40, text }])]);
    const views = [
      { x: 50, y: 20 },
      { x: 0, y: 20 },
      { x: 50, y: -10 },
      { x: 81, y: 20 },
    ];
    const colours = await look(
      way,
      map,
      views.map((view) => ({ ...view, zoom: 4 })),
      {},
    );
    expect(colours.map((found) => found.length > 1)).toEqual([true, false, false, false]);
    expect(colours[0]).toContain('0,255,0');
  });

  const DIAMOND = embedded(svgOf(16, 8, '<path d="M8 0L16 4L8 8L0 4Z" fill="#0f0"/>'));
  const SIDE = 300;
  const filled = (gid, keys) => tiles(Array(SIDE * SIDE).fill(gid), keys);
  const diamonds = (keys) =>
    mapOf(
      SIDE,
      SIDE,
      [{ firstgid: 1, tilewidth: 16, tileheight: 8, image: DIAMOND }],
      [filled(1)],
      { tilewidth: 16, ...keys },
    );

  it.each([
    [
      'squares beside other colours',
      mapOf(SIDE, SIDE, [SET], [filled(GREEN + D)]),
      255,
      { x: 1024, y: 1024 },
    ],
    [
      'translucent squares',
      mapOf(SIDE, SIDE, [SET], [filled(GREEN, { opacity: 0.5 })]),
      128,
      { x: 1024, y: 1024 },
    ],
    ['diamonds', diamonds({ orientation: 'isometric' }), 255, { x: 2048, y: 1024 }],
  ])('shows no seam between %s at any zoom', async (_, map, green, corner) => {
    // Each view has a corner of four chunks in it.
    const views = [0.19, 0.37, 0.83, 1, 1.41, 2.9, 7.3].map((zoom) => ({
      ...{ zoom, x: corner.x - 70.3 / zoom, y: corner.y - 50.6 / zoom },
    }));
    for (const smoothing of [true, false]) {
      const colours = (await look(way, map, views, { smoothing })).flat();
      const isOff = (colour) =>
        colour.split(',').some((value, at) => Math.abs(value - [0, green, 0][at]) > 3);
      expect(colours.filter(isOff)).toEqual([]);
    }
  });

  it('blurs no pixel with smoothing off', async () => {
    const map = mapOf(9, 9, [SET], [tiles(Array(81).fill(CORNERS))]);
    const count = async (smoothing) =>
      (await look(way, map, [{ zoom: 3.3 }], { smoothing }))[0].length;
    expect(await count(false)).toBe(4);
    expect(await count(true)).toBeGreaterThan(4);
  });
});

it.each(['canvas', 'webgl'])("puts a game's sprite between layers with %s", async (way) => {
  const roof = {
    type: 'group',
    name: 'roof',
    layers: [tiles([GREEN], { offsetx: 2, offsety: -6 })],
  };
  const map = mapOf(1, 1, [SET], [roof, tiles([RED])]);
  expect(
    await look(way, map, [{ x: -1, y: -1 }, { x: 1, y: -1 }, { y: 4 }], { size: [1, 1] }),
  ).toEqual(['W', 'G', 'R']);
  const isCanvas = await pages[way].evaluate(
    () => !!document.querySelector('canvas').getContext('2d'),
  );
  expect(isCanvas).toBe(way === 'canvas');
});

it('draws as many tiles for a view of a huge map as of a small one, and none again', async () => {
  const drawings = (side) =>
    pages.canvas.evaluate(
      async (file) => {
        const { open, show, photograph } = window.maps;
        const shown = await show(await open({ 'm.tmj': file }, 'm.tmj'));
        const { prototype } = CanvasRenderingContext2D;
        const { drawImage } = prototype;
        const counts = [];
        prototype.drawImage = function (picture, ...rest) {
          if (picture.width === 8) counts[counts.length - 1]++;
          drawImage.call(this, picture, ...rest);
        };
        for (const x of [100, 110]) {
          counts.push(0);
          await photograph(shown, { x, y: 100 });
        }
        prototype.drawImage = drawImage;
        return counts;
      },
      btoa(JSON.stringify(mapOf(side, side, [SET], [tiles(Array(side * side).fill(RED))]))),
    );
  await drawings(70);
  const small = await drawings(70);
  expect(small).toEqual([65 * 65, 0]);
  expect(await drawings(1000)).toEqual(small);
});

it('names each image that is missing, damaged or too large, and crosses out a missing tile', async () => {
  const layers = [
    { type: 'imagelayer', image: 'sky.png' },
    { type: 'imagelayer', image: `data:image/png;base64,${btoa('\x89PNG, cut short')}` },
    { type: 'imagelayer', image: embedded(svgOf(9000, 9000, '')) },
  ];
  const { message } = await look('paint', mapOf(1, 1, [], layers), [], {}).catch((error) => error);
  expect(message).toContain('m.tmj:1: the image "sky.png" is not in the pack');
  expect(message).toContain('m.tmj:1: this browser cannot draw the embedded image');
  expect(message).toContain('unpacks to more than the limit of 256 MiB');
  expect((await look('paint', mapOf(1, 1, [SET], [tiles([99])]), [{ zoom: 4 }], {}))[0]).toContain(
    '255,0,0',
  );
});
