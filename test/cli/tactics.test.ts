import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, smallTacticsPack } from './cli.fixture.ts';

function packOf(changes) {
  const pack = folderOf(smallTacticsPack(changes));
  onTestFinished(pack.remove);
  return pack;
}

function runScript(commands, ...args) {
  const pack = packOf({
    'moves.jsonl': commands.map((command) => JSON.stringify(command)).join('\n'),
  });
  return gridwright('run', pack.path, '--script', pack.file('moves.jsonl'), ...args, '--json');
}

it('has smart play the first battle against the computer, and replays it without the pack', () => {
  const scratch = packOf();
  const ran = gridwright('run', 'tactics', '--record', scratch.file('win.json'), '--json');
  expect(ran.json).toMatchObject({
    game: 'tactics',
    level: '1',
    mode: 'normal',
    outcome: 'won',
    ticks: 0,
  });
  expect(gridwright('replay', scratch.file('win.json'), '--json').json).toEqual(ran.json);
});

it("knows a user's pack by its files, and has the computer play the enemy in it", () => {
  const { path } = packOf();
  expect(gridwright('list', path, '--json').json.games).toMatchObject([
    { id: 'tactics', bots: ['smart', 'greedy', 'idle'], levels: [{ id: '1' }] },
  ]);
  const outcomeOf = (...args) => gridwright('run', path, ...args, '--json').json;
  expect(outcomeOf('--bot', 'idle')).toMatchObject({
    outcome: 'lost',
    summary: { units: [{ type: 'archer' }] },
  });
  expect(outcomeOf('--bot', 'idle', '--opponent', 'idle')).toMatchObject({
    outcome: 'open',
    summary: { round: 201 },
  });
});

it('plays a script for whoever is to move, with no bot on any side', () => {
  const { status, json } = runScript([
    { type: 'move', from: [1, 1], to: [2, 0] },
    { type: 'move', from: [1, 1], to: [3, 2] },
    { type: 'attack', from: [6, 2], target: [3, 2] },
    { type: 'end-turn' },
    { type: 'attack', from: [6, 2], target: [3, 2] },
  ]);
  expect([status, json.outcome, json.refused, json.summary]).toEqual([
    0,
    'open',
    [
      { line: 1, reason: 'unreachable' },
      { line: 3, reason: 'not-yours' },
    ],
    {
      round: 1,
      side: 'enemy',
      units: [
        { type: 'knight', side: 'player', at: [3, 2], health: 7 },
        { type: 'archer', side: 'enemy', at: [6, 2], health: 6 },
      ],
    },
  ]);
});

it('hands a battle to the bots after a script, if one is named', () => {
  expect(runScript([{ type: 'end-turn' }], '--bot', 'idle').json.outcome).toBe('lost');
  expect(runScript([{ type: 'end-turn' }], '--opponent', 'idle').status).toBe(2);
});

it('prints a line for each unit, for a person', () => {
  const { stdout } = gridwright('run', packOf().path, '--bot', 'idle', '--opponent', 'idle');
  expect(stdout).toMatch(/units +type knight; side player; at 1, 1; health 10\n +type archer/);
});

it('reports the faults of the table, a catalog, a map and the story at once', () => {
  const { path } = packOf({
    'weapons.csv': 'name,attack power,min range,max range\nsword,4,1,1\nbow,3,4,3\n',
    'battles.txt': 'battle 1\n map field.txt\n place player knigt 1 1\n',
    'field.txt': 'palette:grassland\n.:grass 1\n\n...\n.x.\n',
    'story.ink': 'Knight: Onward.\n>>> battle 7\n-> END\n',
  });
  const { status, json, stderr } = gridwright('run', path, '--json');
  expect([status, json.problems.map(({ file, line }) => `${file}:${line}`)]).toEqual([
    1,
    ['weapons.csv:3', 'battles.txt:3', 'field.txt:5', 'story.ink:2'],
  ]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

it('warns of pictures and tunes that neither the pack nor the shipped one has', () => {
  const story =
    '>>> background rivr\n>>> background camp\n>>> music nothing\n>>> sound honk\n-> END';
  const { status, stderr } = gridwright('list', packOf({ 'story.ink': story }).path);
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    0,
    'story.ink:1: warning: "rivr" is not a background. Did you mean "river"?',
    expect.stringContaining('story.ink:3: warning: "nothing" is not a tune'),
  ]);
});

it.each([
  [{ mode: 'hard' }, 'the setup is wrong: it is not that of the mode "hard"'],
  [
    {
      setup: {
        strength: 'normal',
        party: [{ unit: 'x', level: 1, experience: 0, weapons: [], items: [], at: [0, 0] }],
      },
    },
    'the setup is wrong: The battle has nothing named "x".',
  ],
])('refuses a replay that was edited to %j', (change, message) => {
  const pack = packOf();
  gridwright('run', pack.path, '--record', pack.file('run.json'));
  pack.write(
    'run.json',
    JSON.stringify({ ...JSON.parse(readFileSync(pack.file('run.json'), 'utf8')), ...change }),
  );
  expect(gridwright('replay', pack.file('run.json'), '--json').json.problems).toMatchObject([
    { message },
  ]);
});
