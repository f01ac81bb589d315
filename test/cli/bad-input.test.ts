import { symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, smallPack } from './cli.fixture.ts';

function packWith(changes) {
  const pack = folderOf(smallPack(changes));
  onTestFinished(pack.remove);
  return pack;
}

describe('a wrong pack', () => {
  const TYPO = 'tower archer\n shot arrow\n cost 40\n rnage 3\n reload 1\n speed 9\n';
  const MESSAGE = '"rnage" is not a property of a tower. Did you mean "range"?';

  it.each(['run', 'list'])('stops %s with all its problems, and no stack', (command) => {
    const { path } = packWith({ 'towers.txt': TYPO, 'map1.txt': 'L###......CC' });
    expect(gridwright(command, path)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: `towers.txt:4: ${MESSAGE}\nmap1.txt:1: the road does not lead from the lair at (0, 0) to the castle\n`,
    });
  });

  it('is one JSON value with --json', () => {
    expect(gridwright('run', packWith({ 'towers.txt': TYPO }).path, '--json').json).toEqual({
      ok: false,
      problems: [{ file: 'towers.txt', line: 4, severity: 'error', message: MESSAGE }],
    });
  });

  it.each([
    [{ 'pack.txt': 'pack mine\n game towres' }, 'Did you mean "towers"?'],
    [{ 'data/Towers.txt': '' }, '"data/Towers.txt" and "towers.txt" have one name'],
    [{ 'march.mml': 'c d\ne ?' }, 'march.mml:2:'],
  ])('says what is wrong with %j', (changes, message) => {
    const { status, stderr } = gridwright('list', packWith(changes).path);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it('is refused for a file past the limit', () => {
    const pack = packWith();
    truncateSync(pack.file('units.txt'), 65 * 2 ** 20);
    expect(gridwright('run', pack.path).stderr).toBe('units.txt: a file may have 64 MiB at most\n');
  });

  it('is refused for files that pass the limit together', () => {
    const names = [1, 2, 3, 4, 5].map((number) => `art/${number}.png`);
    const pack = packWith(Object.fromEntries(names.map((name) => [name, ''])));
    for (const name of names) truncateSync(pack.file(name), 60 * 2 ** 20);
    expect(gridwright('check', pack.path).stderr).toContain(
      "a pack's files may have 256 MiB in all",
    );
  });

  it('is refused for a link out of its folder, and not held up by one that goes round', () => {
    const [pack, outside] = [packWith(), packWith()];
    symlinkSync(pack.path, pack.file('again'), 'junction');
    expect(gridwright('list', pack.path).status).toBe(0);
    symlinkSync(outside.path, pack.file('art'), 'junction');
    expect(gridwright('list', pack.path).stderr).toContain(
      "art: this is a link out of the pack's folder",
    );
  });
});

it.each([['list'], ['run'], ['check'], ['balance', '--runs', '1', '--bot', 'idle']])(
  '%s lets no word of a pack steer the terminal',
  (command, ...args) => {
    const { path } = packWith({
      'waves.txt': 'level \x1b[2J\n map map1\n music \x1b[2J\n gold 9\n lives 5\n wave orc 1 1',
    });
    const { status, stdout, stderr } = gridwright(command, path, ...args);
    expect([status, stdout + stderr]).toEqual([0, expect.stringContaining('\ufffd[2')]);
    expect(stdout + stderr).not.toContain('\x1b');
  },
);

it('ignores what is no part of a pack', () => {
  const clutter = {
    '.git/towers.txt': 'x',
    'towers.txt~': 'x',
    '.DS_Store': 'x',
    'notes.txt': 'x',
  };
  expect(gridwright('run', packWith(clutter).path, '--json').json.outcome).toBe('won');
});

it.each([
  [1, ['run', 'towres'], 'Did you mean "towers"?'],
  [1, ['run', 'package.json'], "name the pack's folder"],
  [1, ['run', 'towers', '--script', 'missing.jsonl'], 'missing.jsonl: cannot be read'],
  [1, ['replay', 'src'], 'this is a folder'],
  [2, ['run'], "missing required argument 'target'"],
  [2, ['run', 'towers', '--seed', '1.5'], 'whole number'],
  [2, ['run', 'towers', '--level', '13'], '"13" is not a level'],
  [2, ['run', 'towers', '--mode', 'raod'], 'Did you mean "road"?'],
  [2, ['run', 'towers', '--bot', 'genius'], 'use plain, maze, thrifty, careless or idle'],
  [2, ['run', 'towers', '--ticks', '99999999'], '24 hours'],
  [2, ['fly'], 'unknown command'],
])('exits with %i for %j', (status, args, message) => {
  const ran = gridwright(...args, '--json');
  expect(ran).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
    json: { ok: false },
  });
  expect(ran.stderr).not.toMatch(/^\s+at /m);
});

it.each(['play', 'list', 'run', 'replay', 'check', 'inspect', 'balance', 'new', 'build'])(
  '%s has help with an example',
  (command) => {
    const { status, stdout } = gridwright(command, '--help');
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining(`Example:\n  gridwright ${command}`),
    ]);
  },
);
