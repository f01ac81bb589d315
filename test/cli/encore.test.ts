import { afterAll, describe, expect, it } from 'vitest';
import { folderOf, gridwright, smallPack } from './cli.fixture.ts';

const scratch = folderOf({});
/** An archer kills this orc of 38 health with five arrows of 9, and has time for eight at most. */
const pack = folderOf(
  smallPack({ 'waves.txt': 'level 1\n gold 200\n lives 5\n hard 3\n more 1\n wave orc 1 1\n' }),
);
afterAll(() => {
  scratch.remove();
  pack.remove();
});

const REPLAY = scratch.file('replay.json');

/** Runs a script, and makes sure that its recording plays to the same result. */
function runScript(target, commands, ...args) {
  scratch.write('script.jsonl', commands.map((command) => JSON.stringify(command)).join('\n'));
  const script = scratch.file('script.jsonl');
  const run = gridwright('run', target, '--script', script, '--record', REPLAY, '--json', ...args);
  expect(run.status).toBe(0);
  expect(gridwright('replay', REPLAY, '--json').json).toEqual(run.json);
  return run.json;
}

describe('run encore', () => {
  it('is lost in round 1 by doing nothing', () => {
    expect(gridwright('run', 'encore', '--bot', 'idle', '--json')).toMatchObject({
      status: 0,
      json: {
        game: 'encore',
        level: 'stage',
        mode: 'road',
        outcome: 'lost',
        rewound: false,
        summary: { gold: 50, lives: 0, wave: 1, kills: 0, enemies: 10 },
      },
    });
  });

  it('is played on through the rounds by its bot, the same in a replay', () => {
    const { json } = gridwright('run', 'encore', '--ticks', '9000', '--record', REPLAY, '--json');
    expect(json).toMatchObject({ outcome: 'open', ticks: 9000 });
    expect(json.summary.wave).toBeGreaterThan(2);
    expect(gridwright('replay', REPLAY, '--json').json).toEqual(json);
  });

  it('lists what a script is refused', () => {
    const at = [0, 0];
    const commands = [
      { type: 'build', at, tower: 'Heavy' },
      { type: 'build', at, tower: 'light' },
      { type: 'build', at: [1, 0], tower: 'light' },
      { type: 'upgrade', at },
      { type: 'sell', at },
      { type: 'call-wave' },
      { type: 'rally', at, to: [1, 0] },
      { type: 'cast', at, spell: 'heal' },
      { type: 'cast', at, spell: 'bomb' },
      { type: 'cast', at, spell: 'bomb' },
    ].map((command) => ({ tick: 0, ...command }));
    const { refused, summary } = runScript('encore', commands, '--ticks', '1');
    expect(refused.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '2 not-here',
      '3 too-dear',
      '4 no-upgrade',
      '5 no-sale',
      '6 no-wave',
      '7 no-soldiers',
      '8 unhurt',
      '10 recharging',
    ]);
    expect(summary.gold).toBe(10);
  });

  it('names the line of a script that casts an unknown spell', () => {
    scratch.write('bad.jsonl', '\n{"tick": 0, "type": "cast", "at": [0, 0], "spell": "hex"}');
    const { status, json } = gridwright(
      'run',
      'encore',
      '--script',
      scratch.file('bad.jsonl'),
      '--json',
    );
    expect([status, json.problems]).toMatchObject([
      1,
      [{ line: 2, message: expect.stringContaining('Those are: bomb, heal') }],
    ]);
  });
});

describe('--difficulty and --endless', () => {
  const CALL = { tick: 0, type: 'call-wave' };
  const ARCHER = { tick: 0, type: 'build', at: [4, 0], tower: 'archer' };

  it.each([
    ['easy', { kills: 1, lives: 5 }],
    ['HARD', { kills: 0, lives: 4 }],
  ])('%s sets the health of enemies', (difficulty, summary) => {
    const result = runScript(pack.path, [ARCHER, CALL], '--difficulty', difficulty);
    expect(result).toMatchObject({ outcome: 'won', summary });
  });

  it('goes on past the last wave, until waves of 1, 2 and 3 have taken five lives', () => {
    expect(runScript(pack.path, [CALL], '--endless')).toMatchObject({
      outcome: 'lost',
      summary: { wave: 3, lives: 0, enemies: 1 },
    });
  });

  it.each([
    ['towers --difficulty brutal', '"brutal" is not a difficulty; use easy, normal or hard'],
    ['tactics --difficulty hard', 'tactics has no --difficulty; "list tactics" shows its modes'],
    ['dots --endless', 'dots has no --endless'],
  ])('are wrong usage in "run %s"', (args, message) => {
    expect(gridwright('run', ...args.split(' '))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
