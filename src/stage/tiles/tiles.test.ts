import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, tmj } from '../../formats/tiled/tiled.fixture.ts';
import { contains, overlaps } from '../../math/index.ts';
import { BoxIndex } from './box-index.ts';
import { LayerCells } from './layer-cells.ts';
import { Moment } from './moment.ts';
import { wrap } from './paint-text.ts';
import { projectionOf } from './projection.ts';
import { surround } from './surround.ts';
import { TileMap } from './tile-map.ts';

const between = (min, max) => fc.integer({ min, max });
const boxes = (reach) =>
  fc.record({
    x: between(-reach, reach),
    y: between(-reach, reach),
    width: between(1, reach),
    height: between(1, reach),
  });

test('the cells found in an area are exactly those whose feet are in it, in any orientation', async () => {
  const headers = fc.record({
    orientation: fc.constantFrom('orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'),
    ...{ staggeraxis: fc.constantFrom('x', 'y'), staggerindex: fc.constantFrom('odd', 'even') },
    ...{ tilewidth: between(8, 33), tileheight: between(8, 33), hexsidelength: between(0, 8) },
    ...{ skewx: between(-7, 7), skewy: between(-7, 7) },
  });
  const chunks = [-12, 0].map((at) => ({
    x: at,
    y: at,
    width: 12,
    height: 12,
    data: Array(144).fill(1),
  }));
  const property = fc.asyncProperty(headers, boxes(200), async (header, area) => {
    const map = await read(
      tmj({ ...header, infinite: true, layers: [{ type: 'tilelayer', chunks }] }),
    );
    const projection = projectionOf(map);
    const all = chunks.flatMap(({ x, y, data }) =>
      data.map((_, at) => [x + (at % 12), y + Math.floor(at / 12)]),
    );
    const inside = all.filter((cell) => {
      const { x, y } = projection.footOf(...cell);
      return contains(area, x, y);
    });
    const found = [...new LayerCells(map.layers[0], projection).within(area)];
    expect(found.map(({ x, y }) => `${x},${y}`)).toEqual(inside.map(String));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an index finds what overlaps a box, in order, however large or far off the others are', () => {
  const far = [
    { x: 1e300, y: 0, width: 1, height: 1 },
    { x: -1e15, y: -1e15, width: 2e15, height: 2e15 },
  ];
  const property = fc.property(
    fc.array(boxes(250)),
    fc.oneof(boxes(250), fc.constantFrom(...far)),
    (list, wanted) => {
      const things = [...list, ...far].map((box) => ({ box }));
      expect(new BoxIndex(things, 8).within(wanted)).toEqual(
        things.filter(({ box }) => overlaps(box, wanted)),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a moment lasts until the first of its animations moves on', () => {
  const tile = (...durations) => ({
    id: 9,
    animation: durations.map((duration, id) => ({ id, duration })),
  });
  const moment = new Moment(1.25);
  expect([tile(), tile(0, 0)].map((still) => moment.frameOf(still))).toEqual([9, 0]);
  expect(moment.lastsTo(1e9)).toBe(true);
  expect([tile(200, 0, 800), tile(500, 500)].map((one) => moment.frameOf(one))).toEqual([2, 0]);
  expect([1.1, 1.2, 1.4, 1.5].map((time) => moment.lastsTo(time))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('text breaks between words, and within one that is too long', () => {
  const fits = (line) => line.length <= 5;
  expect(wrap('an ox is enormous', fits)).toEqual(['an ox', 'is en', 'ormou', 's']);
  expect(wrap('', fits)).toEqual(['']);
});

test('a map tells where its cells and objects are in the world', async () => {
  const map = await read(tmj({ orientation: 'isometric', width: 3, tilewidth: 20 }));
  const placed = new TileMap(map, undefined, { unit: { x: 10, y: 5 }, origin: { x: 20, y: 0 } });
  expect(placed.bounds).toEqual({ x: -2, y: 0, width: 5, height: 5 });
  expect(placed.cellAt(2, 0)).toEqual({ x: 1, y: 2, width: 2, height: 2 });
  expect(placed.place({ x: 30, y: 0 })).toEqual({ x: 3, y: 3 });
});

test("a level is surrounded by its edge's commonest tiles, unless it has a background", async () => {
  const layers = [
    [1, 2, 2, 2, 3, 2, 1, 1, 2],
    [0, 0, 4, 0, 4, 0, 0, 0, 0],
  ].map((data) => ({ type: 'tilelayer', data }));
  const map = await read(tmj({ width: 3, height: 3, layers }));
  const area = { x: 0, y: 0, width: 3, height: 3 };
  const [beyond, ...own] = surround({ map, area }).layers;
  expect(own).toEqual(map.layers);
  const [{ x, y, width, gids }] = beyond.chunks;
  expect([-1, 0, 2, 3].map((column) => gids[(2 - y) * width + column - x])).toEqual([2, 0, 0, 2]);
  const coloured = { ...map, background: '#102030' };
  expect(surround({ map: coloured, area })).toBe(coloured);
});
