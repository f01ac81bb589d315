import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { SHELF } from '../../src/shelf/shelf.ts';
import { folderOf, gridwright, smallPack } from './cli.fixture.ts';

const pack = folderOf(smallPack());
const scratch = folderOf({});
afterAll(() => {
  pack.remove();
  scratch.remove();
});

const SCRIPT = [
  '{"tick": 0, "type": "build", "at": [4, 0], "tower": "archer"}',
  '',
  '{"tick": 0, "type": "build", "at": [4, 0], "tower": "cannon"}',
  '{"tick": 630, "type": "call-wave"}',
].join('\n');

function runScript(text, ...args) {
  scratch.write('script.jsonl', text);
  return gridwright('run', pack.path, '--script', scratch.file('script.jsonl'), '--json', ...args);
}

describe('list', () => {
  it('gives the shipped games with their bots, levels and modes', () => {
    const levels = Array.from({ length: 12 }, (_, index) => ({
      id: String(index + 1),
      modes: ['road', 'open'],
    }));
    levels.push({ id: 'horde', modes: ['road'] });
    const bots = ['plain', 'maze', 'thrifty', 'careless', 'idle'];
    expect(gridwright('list', '--json').json).toMatchObject({
      games: [
        { id: 'towers', title: 'Towers', bots, levels },
        { id: 'encore', title: 'Encore', bots, levels: [{ id: 'stage', modes: ['road'] }] },
        {
          id: 'tactics',
          title: 'Tactics',
          bots: ['smart', 'greedy', 'idle'],
          levels: [...'123456'].map((id) => ({ id, modes: ['normal', 'easy', 'hard'] })),
        },
        ...['dots', 'checkers', 'tic-tac-toe'].map((id) => ({
          id,
          bots: ['easy', 'medium', 'hard', 'best'],
        })),
        ...SHELF.filter(({ kind }) => kind === 'arcade').map(({ id }) => ({
          id,
          bots: ['plain', 'idle'],
        })),
      ],
    });
    expect(gridwright('list').stdout).toContain('level 1, Clover Meadow: road, open');
  });

  it("gives a pack's own levels", () => {
    expect(gridwright('list', pack.path, '--json').json.games[0].levels).toEqual([
      { id: '1', modes: ['open'] },
    ]);
  });
});

describe('run', () => {
  it('has the default bot play the first level in its first mode on seed 1', () => {
    const { status, json } = gridwright('run', 'towers', '--json');
    expect(status).toBe(0);
    expect(json).toMatchObject({
      game: 'towers',
      level: '1',
      mode: 'road',
      seed: 1,
      outcome: 'won',
      refused: [],
    });
    expect(Object.keys(json.summary)).toEqual([
      'gold',
      'lives',
      'stars',
      'wave',
      'kills',
      'enemies',
      'way',
    ]);
  });

  it('takes a lost game for no error, and tells a person of it', () => {
    const { status, stdout } = gridwright(
      'run',
      'towers',
      '--bot',
      'idle',
      '--level',
      '2',
      '--mode',
      'open',
      '--seed',
      '7',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Lost after \d+ ticks: towers, level 2, open mode, seed 7\n/);
  });

  it('plays a script with no bot, and lists the refused lines', () => {
    expect(runScript(SCRIPT, '--mode', 'road').json).toMatchObject({
      mode: 'open',
      outcome: 'won',
      refused: [{ line: 3, reason: 'not-here' }],
      summary: { gold: 200 - 40 + 20 + 5, kills: 1 },
    });
  });

  it('stops at --ticks, after the commands of that tick', () => {
    expect(runScript(SCRIPT, '--ticks', '0').json).toMatchObject({
      outcome: 'open',
      ticks: 0,
      summary: { gold: 160 },
    });
  });

  it('lets a named bot play beside a script', () => {
    expect(runScript(SCRIPT, '--ticks', '1', '--bot', 'plain').json.summary.gold).toBe(0);
  });

  it('reads a script as Windows saves it', () => {
    const saved = Buffer.from(
      `\ufeff${SCRIPT.replaceAll('\n', '\r\n').replace('build', 'Build')}`,
      'utf16le',
    );
    expect(runScript(saved).json).toEqual(runScript(SCRIPT).json);
  });

  it('names every wrong line of a script', () => {
    const { status, json, stderr } = runScript(
      [
        '{"tick": 0, "type": "call-wave"}',
        '{"tick": 0, type}',
        '{"type": "call-wave"}',
        '[1]',
        '{"tick": 1, "type": "fly"}',
        '{"tick": -1, "type": "call-wave"}',
      ].join('\n'),
    );
    expect(status).toBe(1);
    expect(json.problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
      expect.stringMatching(/^2 not valid JSON/),
      '3 the command has no "tick"; it needs a whole number from 0',
      expect.stringMatching(/^4 a line should be one command/),
      expect.stringMatching(/^5 not a command: type: should be "build"/),
      '6 the command has the tick -1; it needs a whole number from 0',
    ]);
    expect(stderr).toContain('script.jsonl:2: not valid JSON');
  });
});

describe('replay', () => {
  const file = scratch.file('run.json');

  it('gives the result of the run, also after the pack has changed', () => {
    const changing = folderOf(smallPack());
    scratch.write('script.jsonl', SCRIPT);
    const ran = gridwright(
      'run',
      changing.path,
      '--script',
      scratch.file('script.jsonl'),
      '--record',
      file,
      '--json',
    );
    changing.remove();
    expect(gridwright('replay', file, '--json').json).toEqual(ran.json);
  });

  it('names the tick at which a hash differs', () => {
    runScript(SCRIPT, '--record', file);
    const replay = JSON.parse(readFileSync(file, 'utf8'));
    replay.data.towers[0].damage++;
    scratch.write('run.json', JSON.stringify({ ...replay, seed: 2 }));
    const { status, stderr } = gridwright('replay', file);
    expect([status, stderr]).toEqual([1, expect.stringContaining('at tick 600')]);
  });

  it.each([
    ['', 'run.json:1: not valid JSON'],
    ['null', 'this is not a replay'],
    ['{"format": "gridwright-replay", "version": 1}', 'the replay is damaged: game:'],
  ])('refuses %j with a message', (text, message) => {
    scratch.write('run.json', text);
    const { status, stderr } = gridwright('replay', file);
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  });

  it('is written over no other kind of file, nor by a run that fails', () => {
    const precious = '{"format": "gridwright-replay"}';
    scratch.write('run.json', precious);
    expect(runScript(SCRIPT, '--record', pack.file('waves.txt')).status).toBe(2);
    expect(runScript('oops', '--record', file).status).toBe(1);
    expect(runScript(SCRIPT, '--record', scratch.file('script.jsonl')).status).toBe(2);
    expect(runScript(SCRIPT, '--record', scratch.file('no/such/folder.json')).status).toBe(1);
    expect(readFileSync(file, 'utf8')).toBe(precious);
    expect(readdirSync(scratch.path).sort()).toEqual(['run.json', 'script.jsonl']);
  });
});
