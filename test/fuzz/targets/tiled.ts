import { deflateSync, gzipSync } from 'node:zlib';
import { cellsOf, flattenLayers, readTiledMap, tileOf } from 'gridwright/formats';
import { inPack, textOf } from './files.ts';

async function read(pack) {
  const map = await readTiledMap(pack.find('m.tmx') ?? pack.require('m.tmj'), pack);
  for (const layer of flattenLayers(map.layers)) {
    if (layer.kind === 'tiles') for (const { gid } of cellsOf(layer)) tileOf(map.tilesets, gid);
  }
}

const tmx = (content, attributes = '') =>
  `<map width="2" height="2" tilewidth="8" tileheight="8" ${attributes}>\n${content}\n</map>`;
const tmj = (keys) => JSON.stringify({ width: 2, height: 2, tilewidth: 8, tileheight: 8, ...keys });
const GIDS = [1, 0, 0xf000_0002, 3];
const CELLS = Buffer.from(Uint32Array.from(GIDS).buffer);

const INFINITE = tmx(
  `<group name="g" offsetx="1" opacity="0.5" tintcolor="#80ff0000" parallaxx="2">
<layer name="a"><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">${GIDS}</chunk></data></layer>
<imagelayer name="b" repeatx="1"><image source="a.png" trans="ff00ff" width="8" height="8"/></imagelayer>
</group>
<layer name="a"><data><chunk x="0" y="0" width="1" height="2"><tile gid="1"/><tile/></chunk></data></layer>`,
  'infinite="1" orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="4"',
);
const OBJECTS = tmx(`<objectgroup name="o" draworder="index">
<object id="1" x="1" y="2" rotation="45"><polygon points="0,0 1,1 -2,3"/></object>
<object id="2" x="1" y="2" width="3" height="4" type="a"><ellipse/></object>
<object id="3" x="0" y="0"><text wrap="1" color="#ff0000" halign="center">Hi &amp; ho</text>
<properties><property name="n" type="float" value="1.5"/><property name="c" type="class">
<properties><property name="b" type="bool" value="true"/></properties></property></properties></object>
</objectgroup>`);
const LINKED = {
  'm.tmx': tmx('<objectgroup><object id="1" template="t.tx" x="1" y="9"/></objectgroup>'),
  't.tx': `<template><tileset firstgid="1" source="s.tsx"/>
<object name="a" gid="2147483649" width="8" height="8"/></template>`,
  's.tsx': `<tileset name="s" tilewidth="8" tileheight="8" tilecount="2" columns="0">
<tileoffset x="1" y="2"/><tile id="0" class="a"><image width="8" height="8" source="a.png"/>
<animation><frame tileid="1" duration="100"/></animation>
<objectgroup><object id="1" x="0" y="0"><point/></object></objectgroup></tile>
<tile id="1"><image format="png"><data encoding="base64">AAAA</data></image></tile></tileset>`,
};

export const tiledXml = () => [
  ...[INFINITE, OBJECTS].flatMap((map) => inPack({ 'm.tmx': map }, read)),
  ...inPack(LINKED, read, undefined, 0.5),
  ...inPack(
    {
      'm.tmx': textOf('templates/tactics/maps/ford.tmx'),
      'terrain.tsx': textOf('packs/tactics/maps/terrain.tsx'),
    },
    read,
    undefined,
    0.3,
  ),
];

export function tiledJson() {
  const chunks = [{ x: -2, y: 0, width: 2, height: 2, data: GIDS }];
  const properties = [
    { name: 'n', type: 'int', value: 1 },
    { name: 'c', type: 'class', value: { inner: { a: true } } },
  ];
  const objects = [
    { id: 1, x: 1, y: 2, polyline: [{ x: 0, y: 0 }], properties },
    { id: 2, x: 0, y: 0, text: { text: 'Hi', pixelsize: 9 } },
  ];
  const layers = [
    { type: 'group', name: 'g', opacity: 1, layers: [{ type: 'tilelayer', chunks }] },
    { type: 'objectgroup', objects },
    { type: 'imagelayer', image: 'a.png', offsetx: 1 },
  ];
  const tileset = { name: 's', tilewidth: 8, tileheight: 8, image: 'a.png', imagewidth: 16 };
  const early = {
    tilesets: [
      {
        ...{ ...tileset, firstgid: 1, imageheight: 16, tiles: { 0: { type: 'a' } } },
        ...{ tileproperties: { 0: { b: 1 } }, tilepropertytypes: { 0: { b: 'int' } } },
      },
    ],
    layers: [{ type: 'tilelayer', encoding: 'base64', data: CELLS.toString('base64') }],
    properties: { a: 'b' },
  };
  const linked = {
    'm.tmj': tmj({ layers: [{ type: 'objectgroup', objects: [{ id: 1, template: 't.tj' }] }] }),
    't.tj': JSON.stringify({
      type: 'template',
      tileset: { firstgid: 1, source: 's.tsj' },
      object: { gid: 1, width: 8, height: 8, class: 'a' },
    }),
    's.tsj': JSON.stringify({
      ...{ ...tileset, type: 'tileset', imageheight: 8, margin: 0, spacing: 0, tilecount: 2 },
      tiles: [{ id: 0, animation: [{ tileid: 1, duration: 50 }], properties }],
    }),
  };
  return [
    ...[tmj({ infinite: true, orientation: 'isometric', layers }), tmj(early)].flatMap((map) =>
      inPack({ 'm.tmj': map }, read),
    ),
    ...inPack(linked, read, undefined, 0.5),
  ];
}

/** The bytes inside the base64, and the cells inside those. */
export function tiledLayers() {
  const layer = (compression, side, pack = (bytes) => bytes) => {
    const [{ read: readMap }] = inPack({ 'm.tmj': '' }, read);
    return (bytes) => {
      const data = Buffer.from(pack(bytes)).toString('base64');
      const layers = [{ type: 'tilelayer', encoding: 'base64', compression, data }];
      return readMap(Buffer.from(tmj({ width: side, height: side, layers })));
    };
  };
  // Made by the zstd tool, of 20 × 20 cells.
  const zstd = 'KLUv/QRYJQEA0AAAAAABAAAAAgAAAAMAAAAEAAAABQAAAAYAAgAd/vxADIwBD0JP+Q==';
  const stored = (bytes) => [
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0x20,
    16,
    bytes.length * 8 + 1,
    0,
    0,
    ...bytes,
  ];
  return [
    { name: 'gzip', content: gzipSync(CELLS), read: layer('gzip', 2) },
    { name: 'zlib', content: deflateSync(CELLS), read: layer('zlib', 2) },
    { name: 'zstd', content: Buffer.from(zstd, 'base64'), read: layer('zstd', 20), share: 0.2 },
    { name: 'stored zstd', content: Buffer.from(stored(CELLS)), read: layer('zstd', 2) },
    { name: 'cells in zlib', content: CELLS, read: layer('zlib', 2, deflateSync), share: 0.5 },
  ];
}
