import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { Problems } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { expect, test } from 'vitest';
import { isPackFile } from '../../../formats/is-pack-file.ts';
import { parseLevel } from '../rules/parse-level.ts';
import { ARCHER, faultsIn, LEVEL, ORC, read } from './pack.fixture.ts';
import { readPack } from './read-pack.ts';

test('the smallest pack gets every default', async () => {
  const { levels, faults } = await read();
  expect(faults).toEqual([]);
  expect(levels).toEqual([
    {
      id: '1',
      isBonus: false,
      landscape: 'meadow',
      music: 'march',
      data: {
        map: { rows: ['L..CC'], lairs: [[0, 0]] },
        gold: 200,
        lives: 5,
        tougher: 0,
        road: 1,
        easy: 0.7,
        hard: 1.25,
        crowding: false,
        selling: true,
        sale: 0,
        calling: true,
        siege: 0,
        rounds: false,
        endless: false,
        growth: {
          repeat: 4,
          more: 0,
          sturdier: 0,
          sooner: 0,
          every: 1,
          soonest: 600_000,
          surge: { after: 1, health: 0.05, speed: 0, harm: 0 },
        },
        spells: [],
        waves: [[{ unit: 'orc', count: 1, interval: 6_000_000 }]],
        towers: [
          {
            name: 'archer',
            shot: 'arrow',
            cost: 40,
            damage: 0,
            range: 3,
            reload: 45,
            speed: 14,
            turn: 6,
            splash: 0,
            slow: 1,
            cold: 0,
            hits: 'both',
            shape: 'circle',
            blind: 0,
            poison: 0,
            lingers: 0,
            jumps: 0,
            leap: 2,
            fade: 1,
            boost: 0,
            extend: 0,
            soldiers: 0,
            health: 50,
            armour: 0,
            respawn: 600,
            target: 'first',
            keep: false,
            upgrades: [],
          },
        ],
        units: [
          {
            name: 'orc',
            health: 38,
            speed: 1,
            bounty: 5,
            armour: 0,
            harm: 1,
            size: 0.3,
            gait: 'road',
            attack: 6,
            shield: 0,
            immune: [],
            boss: false,
            heals: 0,
            dazes: 0,
            every: 120,
            reach: 2,
          },
        ],
      },
    },
  ]);
});

test.each([
  ['towers', [10, 12, 14]],
  ['encore', [1]],
])('the pack %s has no problem, and its levels survive a replay file', async (pack, waves) => {
  const folder = new URL(`../../../../packs/${pack}/`, import.meta.url);
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll(sep, '/'));
  const files = paths.filter(isPackFile).map((path) => [path, readFileSync(new URL(path, folder))]);
  const problems = new Problems();
  const { levels } = await readPack(new Pack(new Map(files)), problems);
  expect(problems.list).toEqual([]);
  expect(levels.slice(0, 3).map(({ data }) => data.waves.length)).toEqual(waves);
  for (const { data } of levels) expect(parseLevel(JSON.parse(JSON.stringify(data)))).toEqual(data);
});

test('the faults of all files come at once, and none leads to another', async () => {
  const faults = await faultsIn({
    'towers.txt': ARCHER.replace('range', 'rnage'),
    'units.txt': 'unit orc/health 0/speed 1/bounty 5',
    'waves.txt': `${LEVEL.replace('200', 'lots')}/level 2 like 1/map map1`,
    'map1.txt': 'L###......CC',
  });
  expect(faults).toEqual([
    'towers.txt:4: "rnage" is not a property of a tower. Did you mean "range"?',
    'units.txt:2: "health" must be a number above 0 and at most 1000000000, not "0"',
    'waves.txt:2: "gold" must be a whole number from 0 to 1000000000, not "lots"',
    'map1.txt:1: the road does not lead from the lair at (0, 0) to the castle',
  ]);
});

test.each(['towers.txt', 'units.txt', 'waves.txt'])(
  'a missing or empty %s is one error',
  async (file) => {
    expect(await faultsIn({ [file]: null })).toEqual([
      expect.stringContaining(`${file}: the pack needs this file`),
    ]);
    expect(await faultsIn({ [file]: '' })).toEqual([
      expect.stringContaining(`${file}: the file has no`),
    ]);
  },
);

test('names of towers and units are folded, and a level keeps its spelling', async () => {
  const { levels, data } = await read({
    'towers.txt': `${ARCHER}/upgrade БАШНЯ/tower Башня like Archer/upgrade None`,
    'units.txt': 'unit E\u0301lan/health 1/speed 1/bounty 0/unit __proto__ like élan',
    'waves.txt': 'level Ford/title The Ford/gold 0/lives 1/wave ÉLAN 1 1 __proto__ 1 1',
  });
  expect(levels).toMatchObject([{ id: 'Ford', title: 'The Ford' }]);
  expect(data.towers).toMatchObject([{ upgrades: ['башня'] }, { name: 'башня', upgrades: [] }]);
  expect(data.units.map(({ name }) => name)).toEqual(['élan', '__proto__']);
  expect(data.waves[0].map(({ unit }) => unit)).toEqual(['élan', '__proto__']);
});

test('warns of music that is no tune, nor the start of any', async () => {
  const shipped = [new Pack(new Map([['set-1.mml', new Uint8Array()]]))];
  const faultsWith = async (music) =>
    (await read({ 'waves.txt': `${LEVEL}/music ${music}` }, shipped)).faults;
  expect([await faultsWith('set'), await faultsWith('set-1')]).toEqual([[], []]);
  expect(await faultsWith('se')).toEqual([
    expect.stringMatching(/^waves.txt:5: .*silent, as "se" is not a tune/),
  ]);
});

test.each([
  [{ 'waves.txt': `${LEVEL}/easy 70` }, '"easy" is 7000% here; for a percentage, write 70%'],
  [{ 'waves.txt': `${LEVEL}/open no` }, '"open" does nothing on a map with no road'],
  [{ 'waves.txt': `${LEVEL}/without archer` }, 'level "1" has no tower to build'],
  [{ 'units.txt': `${ORC}/immune arrow` }, 'no tower of level "1" can hit "orc"'],
  [{ 'units.txt': `${ORC}/heals 10` }, 'not "10"; for a percentage, write 10%'],
  [
    { 'words.txt': 'words en/name.imp Imp/about.imp Small./words de/name.imp Kobold' },
    'words.txt:2: warning: nothing in the pack is called "imp"',
  ],
])('%j has one problem', async (files, fault) => {
  expect(await faultsIn(files)).toEqual([expect.stringContaining(fault)]);
});
