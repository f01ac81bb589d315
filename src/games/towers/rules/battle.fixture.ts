import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problems, startPlay } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { towers } from '../game.ts';
import { readPack } from '../pack/read-pack.ts';

const FOLDER = fileURLToPath(new URL('../../../../packs/towers', import.meta.url));

const shippedFiles = new Map(
  readdirSync(FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(FOLDER, path).replaceAll(sep, '/'), readFileSync(path)]),
);

async function read(files) {
  const problems = new Problems();
  const { levels } = await readPack(new Pack(files), problems);
  problems.throwIfErrors();
  return levels;
}

export const shippedLevels = () => read(shippedFiles);

/**
 * A level on a map whose rows are separated by `/`, with the shipped towers and units and any
 * `more` of them. Unless said otherwise it has 200 gold, 5 lives and one orc.
 */
export async function levelOn(
  map,
  { gold = 200, lives = 5, waves = ['orc 1 1'], options = '', more = {} } = {},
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
  };
  const [level] = await read(
    new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])),
  );
  return level;
}

/** A match on such a level, with short ways to command and to look at it. */
export async function battleOn(map, { mode, seed, ...level } = {}) {
  const play = startPlay(towers, await levelOn(map, level), { mode, seed });
  const { match } = play;
  const heard = [];
  match.listen((event) => heard.push({ ...event, tick: match.tick }));
  return {
    play,
    match,
    enemies: match.state.enemies,
    build: (x, y, tower = 'archer') => match.submit({ type: 'build', at: [x, y], tower }),
    upgrade: (x, y) => match.submit({ type: 'upgrade', at: [x, y] }),
    sell: (x, y) => match.submit({ type: 'sell', at: [x, y] }),
    call: () => match.submit({ type: 'call-wave' }),
    wait: (seconds) => match.advance(Math.round(seconds * 60)),
    summary: () => match.rules.summary(match.state),
    events: (type) => heard.filter((event) => event.type === type),
  };
}
