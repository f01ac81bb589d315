import { expect, test } from 'vitest';
import { Problems } from '../../core/index.ts';
import { faultsOf, packOf } from '../files.fixture.ts';
import { base64, objectsIn, read, tmj, tmx } from './tiled.fixture.ts';
import { checkDrawable } from './tiled-level.ts';

test('reports every fault of a map, and none that only follows from another', async () => {
  const text = tmx(
    `<tileset firstgid="1" source="gone.tsx"/>
<layer name="a" opacity="half" visible="maybe"><data encoding="csv">1,2,3</data></layer>
<layer name="b" width="wide"><data encoding="csv">1</data></layer>
<objectgroup>
<object id="1" gid="3"/>
<object id="2" template="bad.tx"/><object id="3" template="bad.tx"/>
<object id="4" x="left" y="top"/>
</objectgroup>`,
    { renderorder: 'up' },
  );
  expect(await faultsOf(() => read(text, { 'bad.tx': '<template/>' }))).toEqual([
    expect.stringContaining('m.tmx:1: "renderorder" must be'),
    `m.tmx:2: the tileset "gone.tsx" is not in the pack; put it inside the pack's folder`,
    'm.tmx:3: layer "a": "visible" must be true or false, not "maybe"',
    'm.tmx:3: layer "a": "opacity" must be a number, not "half"',
    'm.tmx:4: layer "b": "width" must be a number, not "wide"',
    'bad.tx:1: the template has no object',
    'm.tmx:8: object 4: "x" must be a number, not "left"',
    'm.tmx:8: object 4: "y" must be a number, not "top"',
    'm.tmx:3: layer "a": its data has 3 cells, but its size needs 4',
  ]);
});

test('a fault in JSON has the line on which its record opens', async () => {
  const text = `{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
"class": "a \\" { [ , : \\\\", "__proto__": {}, "layers": [{"objects": [[{}]]}],
"tilesets": [{"firstgid": 1, "tiles": {
  "7": {"type": 7},
  "2": {"type": 2}}}],
"l\\u0061yers": [
  {"type": "tilelayer", "data": [1, 2]},
  {"type": "objectgroup", "objects": [{"id": 1},
    {"id": 2, "x": "left"}]}]}`;
  const faults = await faultsOf(() => read(text));
  expect(faults.map((fault) => fault.split(':')[1])).toEqual(['5', '4', '9', '7']);
});

test('reads what Tiled 1.9 to 1.12 added, and the position of an old image layer', async () => {
  const text = tmx(
    `<tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit" columns="-1"/>
<imagelayer x="3" y="4" mode="color-dodge"/>`,
    { orientation: 'oblique', skewx: 4, skewy: -2 },
  );
  expect(await read(text)).toMatchObject({
    ...{ orientation: 'oblique', skew: { x: 4, y: -2 } },
    tilesets: [{ renderSize: 'grid', fillMode: 'preserve-aspect-fit', columns: undefined }],
    layers: [{ offset: { x: 3, y: 4 }, blend: 'color-dodge' }],
  });
  const files = { 'a.tx': '<template><object opacity="0.5"/></template>' };
  const objects = await objectsIn('<object template="a.tx"/><object/>', '', files);
  expect(objects.map(({ opacity }) => opacity)).toEqual([0.5, 1]);
});

test('names each image and tile that cannot be drawn', async () => {
  const files = {
    'sets/a.tsx': '<tileset tilecount="1">\n<image source="a.svg"/></tileset>',
    'sets/a.svg': '<svg/>',
    'sets/b.tsx': '<tileset>\n<tile id="0"><image source="../../b.png"/></tile></tileset>',
    'b.tx': '<template><tileset firstgid="1" source="sets/b.tsx"/><object gid="1"/></template>',
    'sky.png': 'not a picture',
  };
  const text = tmj({
    tilesets: [{ firstgid: 1, source: 'sets/a.tsx' }, { firstgid: 5 }],
    layers: [
      { type: 'tilelayer', data: [1, 2, 2, 5] },
      { type: 'objectgroup', objects: [{ template: 'b.tx' }] },
      { type: 'imagelayer', image: 'sky.png' },
      { type: 'imagelayer', image: 'https://example.com/a.png' },
      { type: 'imagelayer', image: `data:image/gif;base64,${base64('GIF89a')}` },
      { type: 'imagelayer', image: 'data:image/png;base64,???' },
    ],
  });
  const map = await read(text, files);
  const problems = new Problems();
  checkDrawable(map, packOf(files), problems);
  expect(await faultsOf(() => problems.throwIfErrors())).toEqual([
    expect.stringContaining('sets/b.tsx:2: the image "../../b.png" is not in the pack'),
    expect.stringContaining('m.tmx:1: the image "sky.png" is no PNG'),
    expect.stringContaining('the image "https://example.com/a.png" is not in the pack'),
    expect.stringContaining('the embedded image is no PNG'),
    "m.tmx:1: the tile at (1, 0) (gid 2) is in none of the map's tilesets",
    'm.tmx:1: the tile at (1, 1) (gid 5) has no image',
  ]);
});

test('a message quotes what the file says, and not what JavaScript makes of it', async () => {
  const cells = '<layer name="a"><data><tile gid="one"/></data></layer>';
  await expect(read(tmx(cells))).rejects.toThrow('cell 1 is "one"');
  const tileset = { firstgid: 1, tilewidth: 8, tileheight: 8, tiles: {} };
  const tilesets = [{ ...tileset, tileproperties: { constructor: {} } }];
  await expect(read(tmj({ tilesets }))).rejects.toThrow('"id" must be a number, not "constructor"');
});
