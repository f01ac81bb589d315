import { expect, test } from 'vitest';
import { read } from '../rules/battle.fixture.ts';
import { withBreaches } from './battle-tiles.ts';

const TERRAIN = 'terrain gate|health 5|breaks-into ash|terrain ash|terrain water|foot 3';

/** A row of grass, gate, water and ash, with a knight in the water and a tree set down as an object. */
function readWith(files = {}, classes = ['grass', 'gate', 'water', 'ash', 'forest']) {
  const objects = [
    { id: 1, type: 'player', name: 'knight', gid: 1, x: 16, y: 8 },
    { id: 2, type: 'enemy', name: 'archer', x: 4, y: 4 },
    { id: 3, gid: 5, x: 0, y: 8 },
  ];
  const tileset = { firstgid: 1, image: 'set.svg', tilewidth: 8, tileheight: 8 };
  const map = {
    ...{ width: 4, height: 1, tilewidth: 8, tileheight: 8 },
    tilesets: [{ ...tileset, tiles: classes.map((type, id) => ({ id, type })) }],
    layers: [
      { type: 'tilelayer', data: [1, 2, 3, 2] },
      { type: 'objectgroup', objects },
      { type: 'tilelayer', name: 'above', data: [5, 0, 0, 0] },
      { type: 'tilelayer', parallaxx: 0.5, data: [0, 0, 5, 0] },
    ],
  };
  return read({
    ...{ 'battles.txt': 'battle 1|map field.tmj', 'field.tmj': JSON.stringify(map) },
    ...{ 'set.svg': '<svg/>', 'terrain.txt': TERRAIN, 'look.txt': 'look mine|ground tiles' },
    ...files,
  });
}

test('scenery is drawn and is no terrain, and units are not drawn', async () => {
  const { faults, data, levels } = await readWith();
  expect(faults).toEqual([]);
  const names = data.map.cells.map((cell) => data.terrains[cell].name);
  expect(names).toEqual(['grass', 'gate', 'water', 'gate']);
  expect(levels[0].tiles.map.layers[1].objects.map(({ id }) => id)).toEqual([3]);
});

test('a fallen wall becomes a tile of what it breaks into, or else vanishes', async () => {
  const after = ({ levels: [{ tiles }] }) => {
    const { map } = withBreaches(tiles, [{ x: 1, y: 0, from: 'gate', into: 'ash' }]);
    return [...map.layers[0].chunks[0].gids];
  };
  expect(after(await readWith())).toEqual([1, 4, 3, 2]);
  const lacking = await readWith({}, ['grass', 'gate', 'water', '', 'forest']);
  expect(after(lacking)).toEqual([1, 0, 3, 2]);
  expect(lacking.faults).toEqual([expect.stringContaining('warning: no tile has the class "ash"')]);
});

test('only a pack whose ground is tiles needs their images', async () => {
  expect((await readWith({ 'set.svg': null })).faults).toEqual([
    expect.stringContaining('field.tmj:1: the image "set.svg" is not in the pack'),
  ]);
  const coded = await readWith({ 'set.svg': null, 'look.txt': null });
  expect([coded.faults, coded.levels[0].tiles]).toEqual([[], undefined]);
});

test.each([
  ['is no catalog', 'foot 3'],
  ['is no text', '\0\0\0\u0001'],
  ['has a bad value', TERRAIN.replace('foot 3', 'foot three')],
  ['has a bad first line', TERRAIN.replace('terrain gate', 'terain gate')],
  ['has a block with no name', TERRAIN.replace('terrain water', 'terrain')],
])('a terrain.txt that %s is blamed alone', async (_, terrain) => {
  const fliers = {
    'units.txt': 'unit knight|health 9|move 4|weapon sword|movement wing|unit archer like knight',
    'battles.txt': 'battle 1|map field.txt|place player knight 2 0|place enemy archer 6 2',
  };
  for (const files of [{}, fliers]) {
    const { faults } = await readWith({ ...files, 'terrain.txt': terrain, 'look.txt': null });
    expect(faults).not.toEqual([]);
    expect(faults.filter((fault) => !fault.startsWith('terrain.txt'))).toEqual([]);
  }
});
