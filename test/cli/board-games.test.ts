import { afterAll, describe, expect, it } from 'vitest';
import { folderOf, gridwright } from './cli.fixture.ts';

const scratch = folderOf({});
afterAll(scratch.remove);

const analyse = (...args) => gridwright('analyse', ...args, '--json');

function runMoves(game, moves, ...options) {
  scratch.write(
    'moves.jsonl',
    moves.map((move) => JSON.stringify({ type: 'move', move })).join('\n'),
  );
  return gridwright('run', game, '--script', scratch.file('moves.jsonl'), ...options, '--json')
    .json;
}

describe('run', () => {
  it('plays a script by whoever is to move, and lists the refused lines', () => {
    const moves = 'V0,0 V0,0 H0,0 V1,1 H0,2 V2,0 H1,1 H1,2 V2,1 H1,0 V1,0 H0,1 V0,1 H0,0';
    expect(runMoves('dots', moves.split(' '), '--level', '2x2')).toMatchObject({
      outcome: 'won',
      summary: { scores: [3, 1] },
      refused: [
        { line: 2, reason: 'illegal' },
        { line: 14, reason: 'over' },
      ],
    });
    expect(runMoves('tic-tac-toe', [4, '0'])).toMatchObject({
      outcome: 'open',
      summary: { scores: [0, 0], toMove: 0 },
      refused: [],
    });
  });

  it.each(['dots', 'checkers', 'tic-tac-toe'])(
    'records two bots at %s, and replays them',
    (game) => {
      const file = scratch.file(`${game}.json`);
      const ran = gridwright(
        'run',
        game,
        '--bot',
        'hard',
        '--opponent',
        'easy',
        '--record',
        file,
        '--json',
      );
      // Who wins one game is luck; test/long holds the strengths to their order.
      expect(['won', 'lost', 'draw']).toContain(ran.json.outcome);
      expect(gridwright('replay', file, '--json').json).toEqual(ran.json);
    },
  );

  it('says which sizes there are', () => {
    const { status, stderr } = gridwright('run', 'dots', '--level', '11x3');
    expect([status, stderr]).toEqual([2, expect.stringContaining('"11x3" is not a level')]);
    expect(gridwright('list', 'dots').stdout).toMatch(/levels 3x3 2x2 .* 10x10: standard/);
  });
});

describe('analyse', () => {
  it('gives the value and every best move', () => {
    const lines = 'H0,0 H1,0 H0,1 H1,1 V0,0';
    expect(analyse('dots', '--size', '2x1', '--position', lines, '--exact').json).toEqual({
      value: 2,
      exact: true,
      best: ['V1,0'],
      nodes: expect.any(Number),
    });
    expect(analyse('tic-tac-toe', '--position', 'X...O...X', '--exact').json).toMatchObject({
      value: 0,
      best: ['1', '3', '5', '7'],
    });
    expect(analyse('checkers', '--position', 'B:W14,23:B9', '--exact').json).toMatchObject({
      value: 1,
      exact: true,
      best: ['9x18x27'],
    });
  });

  it('has no move for a game that is over', () => {
    expect(analyse('tic-tac-toe', '--position', 'XXXOO....').json).toEqual({
      value: -1,
      exact: true,
      best: [],
      nodes: 0,
    });
  });

  it('keeps to --nodes, and counts with --perft', () => {
    expect(analyse('checkers', '--nodes', '5000').json).toMatchObject({
      exact: false,
      nodes: 5000,
    });
    expect(analyse('checkers', '--perft', '5').json).toEqual({ nodes: 7361 });
    expect(analyse('tic-tac-toe', '--perft', '9').json).toEqual({ nodes: 127_872 });
  });

  it('says so when an exact search would pass its memory, and gives an estimate', () => {
    const { status, json, stderr } = analyse('dots', '--size', '4x3', '--exact', '--memory', '1');
    expect(json).toMatchObject({ exact: false, outOfMemory: true, best: [expect.any(String)] });
    expect([status, stderr]).toEqual([0, expect.stringContaining('memory cap of 1 MiB')]);
  });

  it('prints for a person', () => {
    expect(gridwright('analyse', 'tic-tac-toe', '--position', 'XX.OO....').stdout).toMatch(
      /^value {2}1 for the player to move, a win \(exact\)\nbest {3}2\n/,
    );
  });

  it.each([
    [['dots', '--size', '3by3'], 1, '--size: the size is wrong: "3by3" is not a size'],
    [['dots', '--position', 'H9,9'], 1, '--position: the position is wrong: "H9,9" is off a board'],
    [['checkers', '--position', 'B:W33:B1'], 1, `"33" in White's list`],
    [['checkers', '--size', '10x10'], 1, 'checkers is played on 8x8'],
    [['tic-tac-toe', '--position', 'XO'], 1, 'should have 9 cells'],
    [['towers'], 2, '"towers" is not a board game'],
    [['dots', '--exact', '--nodes', '5'], 2, 'cannot be used with'],
    [['dots', '--nodes', '0'], 2, 'a whole number from 1'],
  ])('refuses %j', (args, expectedStatus, message) => {
    const { status, json, stderr } = analyse(...args);
    expect([status, json.ok, stderr]).toEqual([
      expectedStatus,
      false,
      expect.stringContaining(message),
    ]);
  });
});
