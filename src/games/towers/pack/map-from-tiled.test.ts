import { expect, test } from 'vitest';
import { read } from './pack.fixture.ts';

/** By gid, from 0. `?` has an unknown class, and `!` is past the tileset's end. */
const SYMBOLS = ' .#TPRW?!';
const CLASSES = ['', 'Road', 'tree', 'pine', 'rock', 'water', 'watr'];
const LAIR = '<object id="1" type="lair" x="5" y="10"><point/></object>';
const CASTLE = '<object id="2" class="Castle" x="30" y="0" width="20" height="20"/>';

/** A map with tiles of 10 × 20. Its ground is on line 3, and its objects start on line 5. */
function tmx(drawing, objects = [LAIR, CASTLE], chunkAt = undefined) {
  const rows = drawing.split('/');
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const cells = [...rows.join('')].map((symbol) => SYMBOLS.indexOf(symbol)).join();
  const data = chunkAt ? `<chunk ${chunkAt} ${size}>${cells}</chunk>` : cells;
  const tiles = CLASSES.map((name, id) => `<tile id="${id}" type="${name}"/>`).join('');
  return `<map orientation="orthogonal" ${size} tilewidth="10" tileheight="20" infinite="${chunkAt ? 1 : 0}">
    <tileset firstgid="1" tilecount="7">${tiles}</tileset>
    <layer name="Ground"><data encoding="csv">${data}</data></layer>
    <objectgroup name="things">
    ${objects.join('\n')}
    </objectgroup>
  </map>`;
}

const readTiled = (text) => read({ 'map1.txt': null, 'map1.tmx': text });
const rowsOf = async (text) => (await readTiled(text)).data.map.rows.join('/');

test('tile classes become symbols, with lair and castle over them', async () => {
  expect(await rowsOf(tmx('T####/ TPRW'))).toBe('L##CC/.TPRW');
});

test('what is drawn on the wrong layer gets a warning', async () => {
  const strays = `<layer name="ponds"><data encoding="csv">0,6,0,1,0</data></layer>
    <objectgroup name="more">${LAIR}</objectgroup>
    <objectgroup name="notes"><object x="1" y="1"/></objectgroup></map>`;
  const { faults, data } = await readTiled(tmx('.##..').replace('</map>', strays));
  expect(data.map.rows).toEqual(['L##CC']);
  expect(faults).toEqual([
    'map1.tmx:8: warning: "water" on the layer "ponds" does not count; move it to "ground"',
    'map1.tmx:9: warning: "lair" on the layer "more" does not count; move it to "things"',
  ]);
});

test('a flipped tile keeps its class', async () => {
  expect(await rowsOf(tmx('.##..').replace('2,2', '2147483650,1610612738'))).toBe('L##CC');
});

test('a lair is the tile under its centre, and lairs keep the order of their objects', async () => {
  const lairs = [
    '<object type="lair" gid="1" x="10" y="40" width="10" height="20"/>',
    '<object type="lair" x="-8" y="-8" width="20" height="20"/>',
  ];
  const { data } = await readTiled(tmx('...../.....', [...lairs, CASTLE]));
  expect(data.map).toEqual({
    rows: ['L..CC', '.L...'],
    lairs: [
      [1, 1],
      [0, 0],
    ],
  });
});

test('the castle is every tile whose centre it covers', async () => {
  const castle = '<object type="castle" x="16" y="9" width="20" height="900"/>';
  expect(await rowsOf(tmx('...../.....', [LAIR, castle]))).toBe('L.CC./..CC.');
});

test('layers may lie in groups, and offsets count', async () => {
  const text = tmx('......')
    .replace('<objectgroup', '<group offsetx="10">$&')
    .replace('</objectgroup>', '$&</group>');
  expect(await rowsOf(text)).toBe('.L..CC');
});

test('an infinite map ends where its ground and things do', async () => {
  const text = tmx('     /..T  /  .  /  .  ', [LAIR, CASTLE], 'x="-2" y="-2"');
  const { data } = await readTiled(text);
  expect(data.map).toEqual({ rows: ['..T....', '..L..CC', '.......'], lairs: [[2, 1]] });
});

const PLAIN = tmx('.....');
const withThird = (attributes) => tmx('.....', [LAIR, CASTLE, `<object id="3" ${attributes}/>`]);

test.each([
  [
    PLAIN.replace('orthogonal', 'isometric'),
    ': the map is isometric; Towers needs an orthogonal one',
  ],
  [
    PLAIN.replace('Ground', 'grund'),
    ': the map needs a tile layer named "ground". Is "grund" meant',
  ],
  [PLAIN.replace('things', 'Layer 2'), ': the map needs an object layer named "things"'],
  [
    PLAIN.replace('</map>', '<objectgroup name="things"/>$&'),
    ':8: a second layer is named "things"',
  ],
  [tmx('.??..'), ':3: the tile at (1, 0): "watr" is not a class of ground. Did you mean "water"?'],
  [tmx('..!..'), `:3: the tile at (2, 0) (gid 8) is in none of the map's tilesets`],
  [PLAIN.replace('<layer', '$& x="1"'), ':3: the tile at (5, 0) lies outside the map'],
  [withThird('type="liar"'), ':7: object 3: "liar" is not a class of object. Did you mean "lair"?'],
  [withThird('name="lair"'), ':7: object 3: it has no class'],
  [withThird('type="castle"'), ':7: object 3: object 2 is the castle already'],
  [withThird('type="lair" x="-1"'), ':7: object 3: the lair at (-1, 0) is outside the map'],
  [withThird('type="lair" x="35"'), ':7: object 3: the lair at (3, 0) is inside the castle'],
  [withThird('type="lair" x="1"'), ':7: object 3: the lair at (0, 0) shares its tile with another'],
  [
    PLAIN.replace('width="20"', 'width="4"'),
    ':6: object 2: the castle covers the centre of no tile',
  ],
  [tmx('.....', [CASTLE]), ': the map has no lair'],
  [tmx('.....', [LAIR]), ': the map has no castle'],
  [tmx('.#...'), ':5: the road does not lead from the lair at (0, 0) to the castle'],
  [tmx('.'.repeat(513)), ':1: the map is 513 × 1 tiles; the limit is 512 × 512'],
  [tmx('.', [LAIR, CASTLE], 'x="512" y="0"'), ': the map is 513 × 1 tiles; the limit is 512 × 512'],
  ['<map', ':1: not valid XML'],
])('refuses map %#', async (text, fault) => {
  expect((await readTiled(text)).faults).toEqual([expect.stringContaining(`map1.tmx${fault}`)]);
});
