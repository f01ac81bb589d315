import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problems, startPlay } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { towers } from '../game.ts';
import { readPack } from '../pack/read-pack.ts';

function filesOf(pack) {
  const folder = fileURLToPath(new URL(`../../../../packs/${pack}`, import.meta.url));
  return new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

const shippedFiles = filesOf('towers');

async function read(files) {
  const problems = new Problems();
  const { levels } = await readPack(new Pack(files), problems);
  problems.throwIfErrors();
  return levels;
}

/** Those of the campaign. */
export const shippedLevels = async (pack = 'towers') =>
  (await read(filesOf(pack))).filter(({ isBonus }) => !isBonus);

export const hordeLevel = async () => (await read(shippedFiles)).find(({ id }) => id === 'horde');

/**
 * A level on a map whose rows are separated by `/`, with the shipped towers and units and any
 * `more` of them, or else with the `files` given. Unless said otherwise it has 200 gold, 5 lives and one orc.
 */
export async function levelOn(
  map,
  { gold = 200, lives = 5, waves = ['orc 1 1'], options = '', more = {}, files = {} } = {},
) {
  const texts = {
    'towers.txt': `${shippedFiles.get('towers.txt')}\n${more.towers ?? ''}`,
    'units.txt': `${shippedFiles.get('units.txt')}\n${more.units ?? ''}`,
    'waves.txt': [
      'level 1',
      `gold ${gold}`,
      `lives ${lives}`,
      options,
      ...waves.map((wave) => `wave ${wave}`),
    ].join('\n'),
    'map1.txt': map.replaceAll('/', '\n'),
    ...files,
  };
  const [level] = await read(
    new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])),
  );
  return level;
}

/** A match on such a level. */
export async function battleOn(map, { mode, seed, setup, ...level } = {}) {
  return battleOf(await levelOn(map, level), { mode, seed, setup });
}

/** A match, with short ways to command and to look at it. */
export function battleOf(level, options) {
  const play = startPlay(towers, level, options);
  const { match } = play;
  const { enemies } = match.state;
  const heard = [];
  match.listen((event) => heard.push({ ...event, tick: match.tick }));
  const events = (type) => heard.filter((event) => event.type === type);
  return {
    play,
    match,
    state: match.state,
    enemies,
    build: (x, y, tower = 'archer') => match.submit({ type: 'build', at: [x, y], tower }),
    upgrade: (x, y, to) => match.submit({ type: 'upgrade', at: [x, y], ...(to && { to }) }),
    sell: (x, y) => match.submit({ type: 'sell', at: [x, y] }),
    target: (x, y, way) => match.submit({ type: 'target', at: [x, y], ...way }),
    rally: (at, to) => match.submit({ type: 'rally', at, to }),
    cast: (x, y, spell) => match.submit({ type: 'cast', at: [x, y], spell }),
    call: () => match.submit({ type: 'call-wave' }),
    wait: (seconds) => match.advance(Math.round(seconds * 60)),
    /** Runs up to a tick. */
    reach: (tick) => match.advance(tick - match.tick),
    summary: () => match.rules.summary(match.state),
    /** One property of all the enemies, oldest first. */
    each: (column) => [...enemies[column].subarray(0, enemies.count)],
    events,
    ticksOf: (type) => events(type).map(({ tick }) => tick),
    /** The ids of those that were hit, in order. */
    hits: () => events('hit').map(({ enemy }) => enemy),
  };
}
