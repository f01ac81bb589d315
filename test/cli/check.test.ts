import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, inRepository, smallPack, smallTacticsPack } from './cli.fixture.ts';

function folderWith(files) {
  const folder = folderOf(files);
  onTestFinished(folder.remove);
  return folder;
}

const check = (files) => gridwright('check', folderWith(smallPack(files)).path, '--json');
const placesOf = ({ json }) =>
  json.problems.map(({ file, line, severity }) => `${severity} ${file}:${line}`);
const ARCHER = 'tower archer\n shot arrow\n cost 40\n range 3\n reload 1\n speed 9\n';
const ORC = 'unit orc\n health 9\n speed 1\n bounty 5\n';

it.each(['towers', 'encore', 'tactics'])('finds nothing wrong with %s', (game) => {
  expect(gridwright('check', game, '--json')).toMatchObject({
    status: 0,
    json: { ok: true, problems: [] },
  });
});

it('lists the errors of every file at once', () => {
  const result = check({
    'pack.txt': 'pack mine\n game towres\n titel Mine',
    'towers.txt': `${ARCHER} rnage 3\n`,
    'units.txt': ORC.replace('9', '-9'),
    'map1.txt': 'L.R.C',
    'art/orc.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">\n<g></svg>',
    'art/archer.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  });
  expect([result.status, result.json.ok, ...placesOf(result).sort()]).toEqual([
    1,
    false,
    'error art/archer.svg:null',
    'error art/orc.svg:2',
    'error map1.txt:1',
    'error pack.txt:2',
    'error pack.txt:3',
    'error towers.txt:7',
    'error units.txt:2',
  ]);
});

it('warns of a unit that never appears, a tower that is never affordable and a missing picture', () => {
  // There are 200 gold, a bounty of 5, and 30 for calling the wave.
  const towersAt = (cost) =>
    `${ARCHER} upgrade cannon\ntower cannon like archer\n cost ${cost}\n upgrade none\n`;
  const result = check({ 'towers.txt': towersAt(196), 'units.txt': `${ORC}unit imp like orc\n` });
  expect([result.status, result.json.ok]).toEqual([0, true]);
  expect(result.stderr.trim().split('\n')).toEqual([
    'units.txt:5: warning: unit "imp" never appears; put it in a wave, or remove it',
    'towers.txt:8: warning: tower "cannon" is never affordable: all the gold of the richest level is 1 short',
    'units.txt:5: warning: "imp" has no picture, so it gets a stand-in; add art/imp.svg',
  ]);
  expect(check({ 'towers.txt': towersAt(195), 'units.txt': ORC }).json.problems).toEqual([]);
});

it('warns of a spell that no level offers, and not of a unit that is only a model', () => {
  const { stderr } = check({
    'units.txt': `${ORC.replace('orc', 'base')}unit orc like base\n`,
    'spells.txt': 'spell bomb\n effect strike\n damage 9\n recharge 9\n',
    'towers.txt': ARCHER,
    'waves.txt': 'level 1\n gold 200\n lives 5\n wave orc 1 1\n without bomb\n',
  });
  expect(stderr).toBe('spells.txt:1: warning: no level offers spell "bomb"\n');
});

it('warns of all that a pack for Tactics has in vain or lacks, unless its story brings it in', () => {
  const small = smallTacticsPack();
  const warningsWith = (story) => {
    const { path } = folderWith({
      ...small,
      'weapons.csv': `${small['weapons.csv']}Long  Pike,5,1,2\n`,
      'units.txt': `${small['units.txt']}unit base like knight\nunit imp like base\n`,
      'items.txt': 'item tea\n heals 3',
      'skills.txt': 'skill keen\n effect pierce',
      'terrain.txt': 'terrain water\nterrain lava\n harm 3',
      'story.ink': `${story}\n-> END`,
    });
    const { status, stderr } = gridwright('check', path);
    expect(status).toBe(0);
    return stderr.replaceAll(' warning:', '').trim().split('\n');
  };
  const always = [
    'skills.txt:1: skill "keen" never appears; give it to a unit, or remove it',
    'terrain.txt:2: terrain "lava" is on no map; paint it on one, or remove it',
  ];
  expect(warningsWith('Hello.')).toEqual([
    'units.txt:10: unit "imp" never appears; place it in a battle, or remove it',
    'weapons.csv:4: weapon "Long  Pike" never appears; give it to a unit, or remove it',
    'items.txt:1: item "tea" never appears; give it to a unit, or remove it',
    ...always,
    'battles.txt:1: the story never starts battle "1"; add ">>> battle 1"',
  ]);
  expect(warningsWith('>>> join imp\n>>> give tea\n>>> give long pike\n>>> battle 1')).toEqual([
    ...always,
    'units.txt:10: "imp" has no picture, so it gets a stand-in; add art/imp.svg',
  ]);
});

it('inspects a map with its tileset, a sheet and a table', () => {
  const { json: map } = gridwright('inspect', inRepository('packs/towers/maps/map1.tmx'), '--json');
  expect(map).toMatchObject({
    kind: 'tiled',
    orientation: 'orthogonal',
    infinite: false,
    objects: 2,
    tileLayers: [{ name: 'ground' }],
  });

  const frame = { frame: { x: 0, y: 0, w: 8, h: 8 }, duration: 100 };
  const { file } = folderWith({
    'imp.json': JSON.stringify({
      frames: [frame, frame],
      meta: { frameTags: [{ name: 'walk', from: 0, to: 1 }] },
    }),
    'arms.csv': 'Max Range;Name;Attack Power;Min Range\r\n3;bow;4;2\r\n',
    'bad.csv': 'name,attack power,min range,max range\nbow,4,3,2\n',
    'notes.txt': '',
  });
  expect(gridwright('inspect', file('imp.json'), '--json').json).toEqual({
    kind: 'sheet',
    frames: 2,
    tags: [{ name: 'walk', from: 0, to: 1 }],
  });
  expect(gridwright('inspect', file('arms.csv'), '--json').json).toMatchObject({
    kind: 'weapons',
    weapons: [{ name: 'bow', power: 4, minRange: 2, maxRange: 3 }],
  });
  expect(gridwright('inspect', file('bad.csv'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.csv:2: the minimum range'),
  });
  expect(['notes.txt', 'gone.tmx'].map((name) => gridwright('inspect', file(name)).status)).toEqual(
    [1, 1],
  );
});
