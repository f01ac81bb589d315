import { flattenLayers } from 'gridwright/formats';
import { expect, test } from 'vitest';
import { read } from './pack.fixture.ts';

/** By gid, from 0. */
const SYMBOLS = ' .,#~T';
const CLASSES = ['', 'moss', 'road', 'Lava', 'tree'];
const TERRAIN = 'terrain lava/acts-like water/terrain moss/acts-like grass';

const layer = (name, drawing, keys = {}) => ({
  ...{ type: 'tilelayer', name, ...keys },
  data: [...drawing].map((symbol) => SYMBOLS.indexOf(symbol)),
});

/** A map of 4 × 2 tiles, with the lair and the castle at the ends of its first row. */
function readWith(layers, files = {}) {
  const things = [
    { type: 'lair', x: 4, y: 4 },
    { type: 'castle', x: 24, y: 0, width: 8, height: 8 },
  ];
  const map = {
    ...{ width: 4, height: 2, tilewidth: 8, tileheight: 8 },
    tilesets: [{ firstgid: 1, image: 'set.svg', tiles: CLASSES.map((type, id) => ({ id, type })) }],
    layers: [...layers, { type: 'objectgroup', name: 'things', objects: things }],
  };
  return read({
    ...{
      'map1.txt': null,
      'map1.tmj': JSON.stringify(map),
      'set.svg': '<svg/>',
      'castle.svg': '<svg/>',
    },
    ...{ 'terrain.txt': TERRAIN, 'look.txt': 'look mine/ground tiles', ...files },
  });
}

const GROUND = layer('ground', '.##,~,,T');

const drawn = ({ map }) =>
  flattenLayers(map.layers)
    .filter(({ kind, visible }) => kind === 'tiles' && visible)
    .map(({ chunks }) => Array.from(chunks[0].gids, (gid) => SYMBOLS[gid]).join(''));

test("a pack's own class acts like one of the usual ones", async () => {
  const { data, faults } = await readWith([GROUND]);
  expect([faults, data.map.rows]).toEqual([[], ['L##C', 'W..T']]);
});

test('a fault in terrain.txt is not blamed on the maps too', async () => {
  const blocked = layer('ground', '.~~,~,~T');
  for (const terrain of ['terrain lava/acts-like watr', 'terrain/acts-like road']) {
    const { faults } = await readWith([blocked], { 'terrain.txt': terrain });
    expect(new Set(faults.map((fault) => fault.split(':')[0]))).toEqual(new Set(['terrain.txt']));
  }
});

test('an unknown class is pointed to terrain.txt', async () => {
  const { faults } = await readWith([layer('ground', '.##.~...')], { 'terrain.txt': null });
  expect(faults).toEqual([
    expect.stringMatching(/"Lava" is not a class .* add it to terrain.txt$/),
  ]);
});

test('only a pack whose ground is tiles needs their images, and keeps its maps', async () => {
  expect((await readWith([GROUND], { 'set.svg': null })).faults).toEqual([
    `map1.tmj:1: the image "set.svg" is not in the pack; put it inside the pack's folder`,
  ]);
  const coded = await readWith([GROUND], { 'set.svg': null, 'look.txt': null });
  expect([coded.faults, coded.levels[0].tiles]).toEqual([[], undefined]);
  expect((await read({ 'look.txt': 'look mine/ground tiles' })).faults).toEqual([
    expect.stringContaining('map1.txt: warning: a text map has no tiles'),
  ]);
});

test('a castle that nothing shows gets a warning', async () => {
  const faultsWith = async (...layers) => (await readWith(layers, { 'castle.svg': null })).faults;
  expect(await faultsWith(GROUND)).toEqual([
    expect.stringContaining('warning: nothing shows where the castle is'),
  ]);
  expect(await faultsWith(layer('ground', '.##,~..T'))).toEqual([]);
});

test('in the open, the commonest grass covers the road', async () => {
  const [{ tiles }] = (await readWith([GROUND, layer('edges', '  #.    ')])).levels;
  expect(drawn(tiles.road)).toEqual(['.##,~,,T', '  #.    ']);
  expect(drawn(tiles.open)).toEqual(['.,,,~,,T', '   .    ']);
});

test('a map with layers for each mode is left to them', async () => {
  const [{ tiles }] = (
    await readWith([
      GROUND,
      { type: 'group', name: 'Road Mode', layers: [layer('a', '#       ')] },
      layer('b', ' .      ', { class: 'open mode', visible: false }),
    ])
  ).levels;
  expect(drawn(tiles.road)).toEqual(['.##,~,,T', '#       ']);
  expect(drawn(tiles.open)).toEqual(['.##,~,,T', ' .      ']);
});

test('decoration is doubted only where it looks like an obstacle that is not there', async () => {
  const faultsWith = async (extra) => (await readWith([GROUND, extra])).faults;
  expect(await faultsWith(layer('trees', '    T  T'))).toEqual([]);
  expect(await faultsWith(layer('above', ' T      '))).toEqual([]);
  expect(await faultsWith(layer('trees', ' T      '))).toEqual([
    'map1.tmj:1: warning: "tree" on the layer "trees" does not count; move it to "ground"',
  ]);
});
