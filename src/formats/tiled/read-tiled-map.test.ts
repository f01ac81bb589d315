import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsOf, packOf, UNTIDY } from '../files.fixture.ts';
import { flattenLayers } from './flatten-layers.ts';
import { readTiledMap } from './read-tiled-map.ts';
import { read, tmj, tmx } from './tiled.fixture.ts';

const XML = `<?xml version="1.0" encoding="UTF-8"?>
${tmx(`<tileset firstgid="1" tilecount="4"><tile id="0" type="pré"/></tileset>
<group name="g" offsetx="5" opacity="0.5" parallaxx="2" tintcolor="#ff8000" visible="0">
  <layer name="a" offsetx="1" offsety="2" opacity="0.5" parallaxx="3" tintcolor="#80808080">
    <data encoding="csv">1,2,3,4</data>
  </layer>
  <imagelayer name="a" repeatx="1"><image source="sky.png"/></imagelayer>
</group>
<objectgroup name="o" draworder="index"><object id="1" gid="1" x="3"/></objectgroup>`)}\n`;

const JSON_MAP = JSON.parse(
  tmj({
    tilesets: [{ firstgid: 1, tilecount: 4, tiles: [{ id: 0, class: 'pré' }] }],
    layers: [
      {
        ...{ type: 'group', name: 'g', offsetx: 5, opacity: 0.5, parallaxx: 2 },
        ...{ tintcolor: '#ff8000', visible: false },
        layers: [
          {
            ...{ type: 'tilelayer', name: 'a', offsetx: 1, offsety: 2, opacity: 0.5 },
            ...{ parallaxx: 3, tintcolor: '#80808080', data: [1, 2, 3, 4] },
          },
          { type: 'imagelayer', name: 'a', repeatx: true, image: 'sky.png' },
        ],
      },
      { type: 'objectgroup', name: 'o', draworder: 'index', objects: [{ id: 1, gid: 1, x: 3 }] },
    ],
  }),
);

test('TMX and JSON give one model, but for their lines', async () => {
  const plain = (map) =>
    JSON.stringify(map, (key, value) => {
      if (key === 'line') return undefined;
      return value instanceof Map ? [...value] : value;
    });
  expect(plain(await read(JSON.stringify(JSON_MAP)))).toBe(plain(await read(XML)));
});

test.each(Object.entries(UNTIDY))('reads the same map with %s', async (_, save) => {
  for (const text of [XML, JSON.stringify(JSON_MAP, null, 2)]) {
    const map = await readTiledMap({ path: 'm.tmx', bytes: save(text) }, packOf({}));
    expect(map).toEqual(await read(text));
  }
});

test('flattened layers carry what their groups add', async () => {
  expect(flattenLayers((await read(XML)).layers)).toMatchObject([
    {
      ...{ kind: 'tiles', name: 'a', place: { line: 5 }, visible: false, opacity: 0.25 },
      ...{ offset: { x: 6, y: 2 }, parallax: { x: 6, y: 1 }, tint: '#80804000' },
    },
    { kind: 'image', name: 'a', tint: '#ff8000', repeatX: true, image: { source: 'sky.png' } },
    { kind: 'objects', visible: true, drawOrder: 'index', objects: [{ class: 'pré' }] },
  ]);
});

test('reads the fields of a hexagonal map', async () => {
  const attributes = {
    orientation: 'hexagonal',
    staggeraxis: 'x',
    staggerindex: 'even',
    hexsidelength: 6,
    backgroundcolor: '#102030',
  };
  expect(await read(tmx('', attributes))).toMatchObject({
    stagger: { axis: 'x', index: 'even' },
    hexSideLength: 6,
    background: '#102030',
  });
});

test('lines stay right after a blank start and characters beyond U+FFFF', async () => {
  const text = `\n<?xml version="1.0"?>\n${tmx(`<!-- ${'🌲'.repeat(40)} -->\n<objectgroup/>\n\n\n`)}`;
  expect((await read(text)).layers[0].place.line).toBe(5);
  const broken = text.replace('<objectgroup/>', '<objectgroup a=b/>');
  await expect(read(broken)).rejects.toThrow('m.tmx:5: not valid XML');
});

test.each([
  ['', 'm.tmx: this is not a Tiled map: the file is empty'],
  ['[]', 'm.tmx: this is not a Tiled map: it must start with "<" or "{"'],
  ['{"frames": []}', 'm.tmx: this is not a Tiled map: it has no "layers"'],
  ['<svg/>', 'm.tmx: this is not a Tiled map: it calls itself "svg"'],
  ['{\n"layers": [', 'm.tmx:2: not valid JSON'],
  [tmx('<layer>'), 'm.tmx:3: not valid XML: Missing end tag for element layer'],
  ['<map width="2"/>', 'm.tmx:1: "height" is missing; it must be a number'],
  [tmx('', { tilewidth: 0 }), '"tilewidth" must be a whole number from 1 up, not "0"'],
  [tmx('', { orientation: 'round' }), '"orientation" must be "orthogonal", "isometric"'],
  [tmx('', { infinite: 'yes' }), '"infinite" must be true or false, not "yes"'],
  [tmx('', { backgroundcolor: 'red' }), '"backgroundcolor" must be a colour such as #80ff00'],
  [tmj({ layers: [1] }), '"layers" must be a list of records, not a list'],
  [tmx('', { width: 4097 }), 'm.tmx:1: the map is 4097 × 2 tiles; the limit is 4096 × 4096'],
])('refuses %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('groups nest 64 deep and no deeper', async () => {
  const nested = (depth) =>
    tmx(`${'<group>'.repeat(depth)}<objectgroup/>${'</group>'.repeat(depth)}`);
  expect(flattenLayers((await read(nested(64))).layers)).toHaveLength(1);
  for (const depth of [65, 1000, 100_000]) {
    await expect(read(nested(depth))).rejects.toThrow('nested deeper than the limit of 64');
  }
});

test('a damaged map is read or refused, and never crashes the reader', async () => {
  const texts = fc.constantFrom(XML, JSON.stringify(JSON_MAP));
  const junk = fc.constantFrom('', '-1', '1e99', 'null', '[]', '{}', '"x"', 'true', '[null]', '<');
  const property = fc.asyncProperty(texts, fc.nat(), junk, async (text, pick, replacement) => {
    const values = [...text.matchAll(/"[^"]*"|\d+|\[[^[\]]*\]/g)];
    const { index, 0: value } = values[pick % values.length];
    const damaged = text.slice(0, index) + replacement + text.slice(index + value.length);
    for (const fault of await faultsOf(() => read(damaged))) expect(fault).toMatch(/^m\.tmx:/);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
