import { describe, expect, it } from 'vitest';
import { faultsIn, LEGEND, read } from '../rules/battle.fixture.ts';
import { parseLevel } from '../rules/parse-level.ts';

const HEADER = 'name,attack power,min range,max range';
const battle = (lines) => ({ 'battles.txt': `battle 1|map field.txt|${lines}` });
const BOTH = 'place player knight 1 1|place enemy archer 6 2';
const namesOn = ({ map, terrains }) => map.cells.map((cell) => terrains[cell].name);

describe('three files and a map', () => {
  it('are a whole pack, with all depth off, that a replay can carry', async () => {
    const { data, faults, story } = await read();
    expect([faults, story]).toEqual([[], undefined]);
    expect(data).toMatchObject({
      map: { width: 8, height: 3 },
      weapons: [
        { name: 'sword', hit: 100, critical: 0, uses: 0 },
        { name: 'bow', power: 1, minRange: 2, maxRange: 3 },
      ],
      objective: { type: 'rout' },
      counters: false,
      throughAllies: false,
      experience: 0,
    });
    expect(parseLevel(JSON.parse(JSON.stringify(data)))).toEqual(data);
  });

  it('read alike as people save them', async () => {
    const untidy = await read({
      'weapons.csv':
        '\ufeffOur weapons\r|Max Range;NAME;min range;Attack Power;notes\r|1;Sword;1;1;sharp\r|\r|3;"BOW";2;1;',
      'units.txt':
        'UNIT Knight|\thealth: 10|move = 4|Weapon SWORD  # his own||unit archer like knight|health 6|weapon bow',
      'battles.txt': 'Battle 1|map Field|place Player KNIGHT (1, 1)|place enemy archer 6,2',
      'field.txt': null,
      'maps/FIELD.map': `${LEGEND.replace('palette:grassland', 'Palette: Grassland').replace('w:water 0', 'w : Water  0')}..w.....  \r|........|........||`,
    });
    expect([untidy.faults, untidy.data]).toEqual([[], (await read()).data]);
  });

  it('have all their faults reported at once, each with its file and line', async () => {
    expect(
      await faultsIn({
        'weapons.csv': `${HEADER}|sword,1,1,1|bow,1,3,2|axe,much,1,1|Sword,2,1,1`,
        'units.txt':
          'unit knight|health 10|move 4|weapon swrod|unit archer|helth 6|move 4|weapon axe',
        'battles.txt': `battle 1|map field.txt|place player knigt 1 1|battle 2|map bad|battle 3|map field|place enemy archer 2 0|place enemy knight 8 0|place enemy knight 1 1|place player knight 1 1|battle 4|map lost`,
        'bad.txt': `${LEGEND}....|..x.|...|....`,
      }),
    ).toEqual([
      expect.stringMatching(/^weapons.csv:4: "attack power" must be a whole number/),
      'weapons.csv:3: the minimum range, 3, is above the maximum, 2',
      'weapons.csv:5: there is already a weapon "Sword", on line 2',
      'units.txt:4: "swrod" is not a weapon. Did you mean "sword"?',
      'units.txt:6: "helth" is not a property of a unit. Did you mean "health"?',
      'battles.txt:3: "knigt" is not a unit. Did you mean "knight"?',
      expect.stringMatching(/^bad.txt:11: "x" in column 3 is not a map symbol/),
      'bad.txt:12: this row is 3 wide and others are 4; all rows need one length',
      'battles.txt:8: (2, 0) is blocked: it is water',
      'battles.txt:9: (8, 0) is off the map, whose last tile is (7, 2)',
      'battles.txt:11: (1, 1) is taken, by "knight"',
      expect.stringMatching(/^battles.txt:13: the pack has no map "lost"/),
    ]);
  });

  it('have a bad placement reported beside one that is on a blocked tile', async () => {
    expect(await faultsIn(battle('place player nobody 1 1|place enemy archer 2 0'))).toEqual([
      expect.stringMatching(/^battles.txt:3: "nobody" is not a unit/),
      'battles.txt:4: (2, 0) is blocked: it is water',
    ]);
  });

  it('are not blamed for a file that is missing', async () => {
    expect(await faultsIn({ 'weapons.csv': null })).toEqual([
      expect.stringMatching(/^weapons.csv: the pack needs this file/),
    ]);
  });
});

describe('a text map', () => {
  it('takes any one character as a symbol, and its case counts', async () => {
    const legend =
      'palette:grassland|g:grass 1|G:forest 1|::wall 0|#:road 1|🌊:water 0|=:bridge 1||';
    const { data } = await read({ 'field.txt': `${legend}g:G#|=:🌊g`, ...battle('') });
    expect(namesOn(data)).toEqual([
      'grass',
      'wall',
      'forest',
      'road',
      'bridge',
      'wall',
      'water',
      'grass',
    ]);
  });

  it.each([
    ['.:grass 1|w:water||..', 'field.txt:2: this should be a symbol, a colon'],
    ['.:grass 1|w:water 2||..', 'field.txt:2: this should be a symbol, a colon'],
    ['.:grass 1|ww:water 0||..', 'field.txt:2: this should be a symbol, a colon'],
    ['.:grass 1|.:water 0||..', 'field.txt:2: "." already has a meaning, on line 1'],
    ['palette:grassland||..|..', 'field.txt:3: this should be a symbol, a colon'],
    ['palette:grassland|.:grass 1|', 'field.txt: the map has no rows'],
    ['palette:moon|.:grass 1||..', 'field.txt:1: warning: "moon" is neither the art set'],
    [`.:grass 1||${'.'.repeat(513)}`, 'field.txt:3: the map is larger than the limit of 512 × 512'],
  ])('"%s" is reported', async (text, fault) => {
    expect(await faultsIn({ 'field.txt': text, ...battle('') })).toEqual([
      expect.stringContaining(fault),
    ]);
  });

  it("with a sheet as its palette takes its terrains from the sheet's tags", async () => {
    const frame = { frame: { x: 0, y: 0, w: 8, h: 8 }, duration: 100 };
    const frameTags = ['grass', 'water'].map((name, at) => ({
      name,
      from: at,
      to: at,
      direction: 'forward',
    }));
    const sheet = {
      'tiles.json': JSON.stringify({
        frames: [frame, frame],
        meta: { image: 'tiles.png', frameTags },
      }),
      'tiles.png': '',
    };
    const mapOf = (terrain) => ({
      ...sheet,
      ...battle(''),
      'field.txt': `palette:tiles.json|.:grass 1|w:${terrain} 0||.w`,
    });
    expect((await read(mapOf('water'))).levels[0].palette.frames).toHaveLength(2);
    expect(await faultsIn(mapOf('watr'))).toEqual([
      'field.txt:3: "watr" is not a tag of tiles.json. Did you mean "water"?',
    ]);
  });
});

describe('a Tiled map', () => {
  const tiled = (
    objects,
    top = [0, 0, 0, 0, 0, 4],
    classes = ['grass', 'water', 'forest', 'bridge'],
  ) => ({
    'battles.txt': 'battle 1|map field.tmj',
    'field.tmj': JSON.stringify({
      ...{ orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16 },
      tilesets: [
        {
          firstgid: 1,
          name: 't',
          tilewidth: 16,
          tileheight: 16,
          tilecount: 4,
          tiles: classes.map((type, id) => ({ id, type })),
        },
      ],
      layers: [
        { type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: [1, 3, 2, 0, 1, 2] },
        { type: 'tilelayer', name: 'Over', width: 3, height: 2, data: top },
        {
          type: 'objectgroup',
          name: 'Units',
          objects: objects.map((object, id) => ({ id: id + 1, width: 16, height: 16, ...object })),
        },
      ],
    }),
  });
  const property = (name, value) => ({
    name,
    value,
    type: { string: 'string', number: 'int', boolean: 'bool' }[typeof value],
  });

  it('has terrain as the classes of its topmost tiles, and units as objects', async () => {
    const { data, faults } = await read(
      tiled([
        { type: 'player', name: 'Knight', x: 0, y: 0 },
        {
          type: 'archer',
          x: 32,
          y: 16,
          properties: [
            property('side', 'enemy'),
            property('level', 3),
            property('leader', true),
            property('stance', 'hold'),
          ],
        },
        { name: 'a note', x: 16, y: 0 },
      ]),
    );
    expect([faults, namesOn(data)]).toEqual([
      [],
      ['grass', 'forest', 'water', 'grass', 'grass', 'bridge'],
    ]);
    expect(data.placements).toMatchObject([
      { side: 'player', unit: 'knight', at: [0, 0] },
      { side: 'enemy', unit: 'archer', at: [2, 1], level: 3, isLeader: true, stance: 'hold' },
    ]);
  });

  it('has its faults reported by object or tile', async () => {
    const objects = [
      { type: 'enmy', name: 'archer', x: 0, y: 0 },
      { type: 'enemy', name: 'archr', x: 0, y: 0 },
      { type: 'enemy', x: 0, y: 0 },
    ];
    expect(
      await faultsIn(tiled(objects, undefined, ['grass', 'watr', 'forest', 'bridge'])),
    ).toEqual([
      'field.tmj:1: the tile at (2, 0): "watr" is not a terrain. Did you mean "water"? (a new one needs a block in terrain.txt)',
      expect.stringContaining('object 1: "enmy" is not a side. Did you mean "enemy"?'),
      'field.tmj:1: object 2: "archr" is not a unit. Did you mean "archer"?',
      'field.tmj:1: object 3: name it after its unit, such as "knight"',
    ]);
    expect(await faultsIn(tiled([{ type: 'enemy', name: 'archer', x: 32, y: 0 }]))).toEqual([
      'field.tmj:1: object 1: (2, 0) is blocked: it is water',
    ]);
  });
});

describe('the optional parts', () => {
  it.each([
    ['90%', 90],
    ['90', 90],
    ['0.9', 90],
    ['"0,07"', 7],
    ['0', 0],
  ])('read the chance %s as %i in a hundred', async (written, percent) => {
    const { data } = await read({
      'weapons.csv': `${HEADER},hit|sword,1,1,1,${written}|bow,1,2,3,`,
    });
    expect(data.weapons.map(({ hit }) => hit)).toEqual([percent, 100]);
  });

  it.each([
    [
      { 'weapons.csv': `${HEADER},hit|sword,1,1,1,1|bow,1,2,3,` },
      'weapons.csv:2: "1" is ambiguous; write 1% or 100%',
    ],
    [
      { 'weapons.csv': `${HEADER},strong against|sword,1,1,1,bwo|bow,1,2,3,` },
      'weapons.csv:2: "bwo" is not a kind of weapon or of movement. Did you mean "bow"?',
    ],
    [
      { 'terrain.txt': 'terrain forest|foot 0' },
      'terrain.txt:2: "foot", if not "no", must be a whole number from 1',
    ],
    [
      { 'terrain.txt': 'terrain wall|health 5|breaks-into lava' },
      'terrain.txt:3: "lava" is not a terrain',
    ],
    [
      { 'terrain.txt': 'terrain wall|health 5|breaks-into wall' },
      'terrain.txt:3: "wall" breaks too',
    ],
    [
      { 'terrain.txt': 'terrain forrest|foot 2' },
      'field.txt:4: warning: terrain.txt has no "forest"',
    ],
    [{ 'skills.txt': 'skill s|effect mend|chance 5%' }, 'skills.txt:3: "mend" has no "chance"'],
    [
      { 'units.txt': 'unit knight|health 1|move 1|skill fly|unit archer like knight' },
      'units.txt:4: "fly" is not a skill',
    ],
    [
      { 'units.txt': 'unit knight|health 1|move 1|growth health|unit archer like knight' },
      'units.txt:4: the line ends too soon',
    ],
    [battle('place player knight 1 1 hold guard'), 'battles.txt:3: "guard" cannot follow "hold"'],
    [battle('place player knight 1 1 2'), 'battles.txt:3: "2" is not an option of a placement'],
    [battle('place player knight -1 1'), 'battles.txt:3: x must be a whole number from 0'],
    [battle(`${BOTH}|objective leader`), 'battles.txt:5: no foe is the leader'],
    [battle(`${BOTH}|objective seize 2 0`), 'battles.txt:5: (2, 0) is blocked'],
    [battle(`${BOTH}|objective survive`), 'battles.txt:5: the line ends too soon'],
    [battle(`${BOTH}|protect archer`), 'battles.txt:5: the player has no "archer"'],
    [battle(`${BOTH}|counters maybe`), 'battles.txt:5: "counters" must be yes or no'],
    [battle(`${BOTH}|start 1 1`), 'battles.txt:5: (1, 1) is taken'],
    [
      battle(`${BOTH}|scene hello round 1`),
      'battles.txt:5: "hello" would be a knot, but there is no story.ink',
    ],
    [battle('place enemy archer 1 1 round 2'), 'battles.txt:1: warning: the battle is won at once'],
    [
      { 'story.ink': '>>> place enemy archer 600 1|-> END' },
      'story.ink:1: x must be a whole number from 0 to 511',
    ],
    [
      { 'story.ink': '>>> place enemy archer 60 1|>>> battle 1|-> END' },
      'story.ink:1: (60, 1) is off the map',
    ],
    [{ 'words.txt': 'words en|name.nite Sir' }, 'nothing in the pack is called "nite"'],
  ])('report %j', async (files, fault) => {
    expect(await faultsIn(files)).toEqual([expect.stringContaining(fault)]);
  });
});

describe('a story', () => {
  it('that names what the pack lacks is caught when it loads, also in a branch never taken', async () => {
    const story = [
      'VAR spared = false',
      'Knigt: Hello.',
      'Knight (sulky): Hello.',
      '{ spared:',
      '  >>> battle 2',
      '  >>> join wizard',
      '}',
      '>>> give swrod to knight',
      '>>> dance',
      '-> END',
    ];
    expect(await faultsIn({ 'story.ink': story.join('|') })).toEqual([
      expect.stringMatching(/^story.ink:2: "Knigt" is not a speaker. Did you mean "knight"\?/),
      expect.stringMatching(/^story.ink:3: "sulky"/),
      expect.stringMatching(/^story.ink:5: "2" is not a battle/),
      expect.stringMatching(/^story.ink:6: "wizard" is not a unit/),
      expect.stringMatching(
        /^story.ink:8: "swrod" is not a weapon or an item. Did you mean "sword"\?/,
      ),
      expect.stringMatching(/^story.ink:9: "dance"/),
    ]);
  });

  it('and its battles are held to each other', async () => {
    const story =
      'VAR spared = false|-> END|=== ambush ===|>>> place enemy archer 9 9|>>> battle 1|-> DONE';
    const lines =
      'place enemy archer 1 1 if spaerd|place enemy knight 1 1 unless spaerd|scene ambush round 2|scene ambsuh fall archer';
    expect(await faultsIn({ 'story.ink': story, ...battle(lines) })).toEqual([
      'battles.txt:3: "spaerd" is not a variable of the story. Did you mean "spared"?',
      'battles.txt:4: "spaerd" is not a variable of the story. Did you mean "spared"?',
      'story.ink:4: (9, 9) is off the map, whose last tile is (7, 2)',
      'story.ink:5: "ambush" is played during a battle, so it cannot start one',
      'battles.txt:6: "ambsuh" is not a knot of the story. Did you mean "ambush"?',
    ]);
  });
});
