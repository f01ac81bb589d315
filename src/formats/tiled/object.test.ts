import { describe, expect, test } from 'vitest';
import { objectsIn, read, tmj } from './tiled.fixture.ts';

const POINTS = [
  { x: 0, y: 0 },
  { x: 4, y: -2.5 },
];

test.each([
  ['', {}, { kind: 'rectangle' }],
  ['<ellipse/>', { ellipse: true }, { kind: 'ellipse' }],
  ['<capsule/>', { capsule: true }, { kind: 'capsule' }],
  ['<point/>', { point: true }, { kind: 'point' }],
  ['<polygon points="0,0 4,-2.5"/>', { polygon: POINTS }, { kind: 'polygon', points: POINTS }],
  ['<polyline points="0,0 4,-2.5"/>', { polyline: POINTS }, { kind: 'polyline', points: POINTS }],
  [
    '<text bold="1" halign="right">Hi &amp; bye</text>',
    { text: { text: 'Hi & bye', bold: true, halign: 'right' } },
    { kind: 'text', text: 'Hi & bye', bold: true, italic: false, horizontalAlign: 'right' },
  ],
])('reads the shape %j from XML and JSON alike', async (xml, json, shape) => {
  const expected = {
    id: 3,
    name: 'a',
    class: 'b',
    x: 1.5,
    y: 2,
    rotation: 45,
    visible: false,
    shape,
  };
  const [fromXml] = await objectsIn(
    `<object id="3" name="a" class="b" x="1.5" y="2" rotation="45" visible="0">${xml}</object>`,
  );
  const object = {
    id: 3,
    name: 'a',
    type: 'b',
    x: 1.5,
    y: 2,
    rotation: 45,
    visible: false,
    ...json,
  };
  const map = await read(tmj({ layers: [{ type: 'objectgroup', objects: [object] }] }));
  expect(fromXml).toMatchObject(expected);
  expect(map.layers[0].objects).toEqual([{ ...fromXml, place: { file: 'm.tmx', line: 1 } }]);
});

test('an error names the object', async () => {
  await expect(objectsIn('<object id="7" gid="3"/>')).rejects.toThrow(
    'm.tmx:2: object 7: its tile (gid 3) is in none of the tilesets',
  );
  const layers = [{ type: 'objectgroup', objects: [{ id: 7, x: 'left' }] }];
  await expect(read(tmj({ layers }))).rejects.toThrow(
    'm.tmx:1: object 7: "x" must be a number, not "left"',
  );
});

describe('templates', () => {
  const properties = (names, value) =>
    `<properties>${[...names].map((name) => `<property name="${name}" value="${value}"/>`).join('')}</properties>`;
  const MAP_TILES = '<tileset firstgid="1" name="map"><tile id="0" type="rock"/></tileset>';
  const FILES = {
    'things/own.tsx': `<tileset name="own" tilewidth="6" tileheight="7"><tile id="0" type="crate">${properties('abc', 'tile')}</tile></tileset>`,
    'things/crate.tx': `<template><tileset firstgid="1" source="own.tsx"/><object name="box" gid="1" width="20">${properties('ab', 'template')}</object></template>`,
    'well.tj': JSON.stringify({ type: 'template', object: { type: 'well', ellipse: true } }),
  };

  test("an object's own values win over its template's, and those over its tile's", async () => {
    const [crate] = await objectsIn(
      `<object template="things/crate.tx" x="5">${properties('a', 'own')}</object>`,
      MAP_TILES,
      FILES,
    );
    expect(crate).toMatchObject({ name: 'box', class: 'crate', x: 5, width: 20, height: 7 });
    expect(Object.fromEntries(crate.properties)).toEqual({ a: 'own', b: 'template', c: 'tile' });
    expect(crate.shape.tile.tileset.name).toBe('own');
  });

  test("an instance's own gid counts in the map's tilesets", async () => {
    const [rock] = await objectsIn(
      '<object template="things/crate.tx" gid="1"/>',
      MAP_TILES,
      FILES,
    );
    expect([rock.class, [...rock.properties.keys()]]).toEqual(['rock', ['a', 'b']]);
  });

  test('a template may be JSON', async () => {
    expect(await objectsIn('<object template="well.tj"/>', '', FILES)).toMatchObject([
      { class: 'well', shape: { kind: 'ellipse' } },
    ]);
  });

  test('a chain of 64 is read; a longer one and a cycle are errors', async () => {
    const link = (next) => `<template><object template="${next}.tx"/></template>`;
    const chain = Object.fromEntries(
      Array.from({ length: 64 }, (_, i) => [`${i}.tx`, link(i + 1)]),
    );
    const from = (start, end) =>
      objectsIn(`<object template="${start}.tx"/>`, '', { ...chain, '64.tx': end });
    const last = '<template><object name="end"/></template>';
    expect(await from(1, last)).toMatchObject([{ name: 'end' }]);
    await expect(from(0, last)).rejects.toThrow('is nested deeper than the limit of 64');
    await expect(from(63, link(63))).rejects.toThrow(
      '64.tx:1: the template "63.tx" leads back to itself',
    );
    await expect(from(64, '<template/>')).rejects.toThrow('64.tx:1: the template has no object');
  });
});
