import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The built command, as a user gets it. */
const BIN = inRepository('dist/cli/main.js');

export function gridwright(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}

/** Starts `gridwright play` on a free port, and gives its address. */
export async function serve(...args) {
  const server = spawn(process.execPath, [BIN, 'play', '--port', '0', '--no-open', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const [url] = /http:\S+/.exec(String(printed));
  const ended = once(server, 'exit');
  return { url, printed: String(printed), ended, stop: () => server.kill() };
}

/** A new folder with these files in it. Its name has a space, as users' folders do. */
export function folderOf(files) {
  const path = mkdtempSync(join(tmpdir(), 'gridwright test '));
  const write = (name, text) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    path,
    write,
    file: (name) => join(path, name),
    remove: () => rmSync(path, { recursive: true, maxRetries: 10 }),
  };
}

/** The files of a pack with the shipped towers and units, and one short level. */
export function smallPack(changes = {}) {
  return {
    'towers.txt': readFileSync(inRepository('packs/towers/towers.txt'), 'utf8'),
    'units.txt': readFileSync(inRepository('packs/towers/units.txt'), 'utf8'),
    'waves.txt': 'level 1\n gold 200\n lives 5\n wave orc 1 1\n',
    'map1.txt': '..........\nL.......CC\n..........\n',
    ...changes,
  };
}

/** The smallest Tactics pack: three files and a map. */
export function smallTacticsPack(changes = {}) {
  return {
    'weapons.csv': 'name,attack power,min range,max range\nsword,4,1,1\nbow,3,2,3\n',
    'units.txt':
      'unit knight\n health 10\n move 4\n weapon sword\nunit archer\n health 6\n move 4\n weapon bow\n',
    'battles.txt': 'battle 1\n map field.txt\n place player knight 1 1\n place enemy archer 6 2\n',
    'field.txt': 'palette:grassland\n.:grass 1\nw:water 0\n\n..w.....\n........\n........\n',
    ...changes,
  };
}
