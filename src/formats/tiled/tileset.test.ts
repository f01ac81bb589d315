import { expect, test } from 'vitest';
import { tileOf } from './tile-of.ts';
import { read, tmj, tmx } from './tiled.fixture.ts';

const TSX = `<tileset name="t" tilewidth="8" tileheight="9" tilecount="4" columns="2" spacing="1" margin="2">
  <tileoffset x="3" y="-4"/>
  <image source="t.png" width="21" height="23" trans="FF00FF"/>
  <tile id="1" class="road">
    <animation><frame tileid="2" duration="150"/></animation>
    <objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>
  </tile>
</tileset>`;

const TSJ = {
  ...{ name: 't', tilewidth: 8, tileheight: 9, tilecount: 4, columns: 2, spacing: 1, margin: 2 },
  ...{ image: 't.png', imagewidth: 21, imageheight: 23, transparentcolor: '#ff00ff' },
  tileoffset: { x: 3, y: -4 },
  tiles: [
    {
      id: 1,
      type: 'road',
      animation: [{ tileid: 2, duration: 150 }],
      objectgroup: { objects: [{ id: 1, x: 1, y: 2, width: 3, height: 4 }] },
    },
  ],
};

const FILES = { 'art/t.tsx': TSX, 'art/t.tsj': JSON.stringify(TSJ) };
const tilesetsIn = async (text) => (await read(text, FILES)).tilesets;

test.each([
  ['embedded in TMX', tmx(TSX.replace('<tileset', '<tileset firstgid="5"')), 'm.tmx'],
  ['embedded in JSON', tmj({ tilesets: [{ firstgid: 5, ...TSJ }] }), 'm.tmx'],
  ['as TSX from JSON', tmj({ tilesets: [{ firstgid: 5, source: 'art/t.tsx' }] }), 'art/t.tsx'],
  ['as TSJ from TMX', tmx('<tileset firstgid="5" source="art/t.tsj"/>'), 'art/t.tsj'],
])('reads a tileset %s', async (_, text, file) => {
  expect(tileOf(await tilesetsIn(text), 6)).toMatchObject({
    id: 1,
    class: 'road',
    animation: [{ id: 2, duration: 150 }],
    collision: [{ x: 1, y: 2, width: 3, height: 4 }],
    tileset: {
      ...{ file, tileWidth: 8, tileHeight: 9, tileCount: 4, columns: 2, spacing: 1, margin: 2 },
      tileOffset: { x: 3, y: -4 },
      image: { source: 't.png', width: 21, height: 23, transparent: '#ff00ff' },
    },
  });
});

test('reads the tiles by id that Tiled 1.0 writes', async () => {
  const old = { firstgid: 1, tiles: { 1: { type: 'road' } }, tileproperties: { 2: { cost: 3 } } };
  const tilesets = await tilesetsIn(tmj({ tilesets: [old] }));
  expect(tileOf(tilesets, 2).class).toBe('road');
  expect(tileOf(tilesets, 3).properties.get('cost')).toBe(3);
});

test('a collection has an image for each tile, and gaps in its ids', async () => {
  const tilesets = await tilesetsIn(
    tmx(`<tileset firstgid="1" tilecount="2">
      <tile id="0"><image format="png"><data encoding="base64"> AAAA\n BBBB </data></image></tile>
      <tile id="9" x="4" width="5"><image source="a.png" width="20" height="30"/></tile>
    </tileset>`),
  );
  expect(tileOf(tilesets, 1).image.source).toBe('data:image/png;base64,AAAABBBB');
  expect(tileOf(tilesets, 10).region).toEqual({ x: 4, y: 0, width: 5, height: 30 });
  expect(tileOf(tilesets, 5)).toBeUndefined();
});

test('a gid picks its tileset and carries four flags', async () => {
  const tilesets = await tilesetsIn(
    tmx('<tileset firstgid="5" source="art/t.tsj"/><tileset firstgid="1" source="art/t.tsx"/>'),
  );
  const files = [0, 4, 5, 8, 9].map((gid) => tileOf(tilesets, gid)?.tileset.file);
  expect(files).toEqual([undefined, 'art/t.tsx', 'art/t.tsj', 'art/t.tsj', undefined]);

  const flags = ['flipX', 'flipY', 'flipDiagonal', 'turn120'];
  for (const [index, flag] of flags.entries()) {
    const tile = tileOf(tilesets, 2 ** (31 - index) + 6);
    expect([tile.id, flags.filter((name) => tile[name])]).toEqual([1, [flag]]);
  }
});

test.each([
  ['gone.tsx', 'm.tmx:2: the tileset "gone.tsx" is not in the pack'],
  ['../art/t.tsx', 'm.tmx:2: the tileset "../art/t.tsx" is not in the pack'],
  ['m.tmx', 'm.tmx: this is not a Tiled tileset: it calls itself "map"'],
])('refuses the tileset %s', async (source, message) => {
  await expect(tilesetsIn(tmx(`<tileset firstgid="1" source="${source}"/>`))).rejects.toThrow(
    message,
  );
});
