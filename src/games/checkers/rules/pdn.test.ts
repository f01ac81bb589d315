import { run, seatBot, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { played } from '../../../../test/board-games.fixture.ts';
import { checkers } from '../game.ts';
import { readPdn, writePdn } from './pdn.ts';

const movesOf = (text) =>
  readPdn(text, 'game.pdn')
    .play.match.history()
    .log.map(({ command }) => command.move)
    .join(' ');

it('writes tags, numbered moves and the result', () => {
  const play = played(checkers, '23-19 15x24', { position: 'W:W23:B15' });
  expect(writePdn(play, ['Ada "Ace" \\', 'Bo'])).toBe(
    [
      '[Event "Gridwright"]',
      '[Black "Ada \\"Ace\\" \\\\"]',
      '[White "Bo"]',
      '[Result "1-0"]',
      '[GameType "21"]',
      '[SetUp "1"]',
      '[FEN "W:W23:B15"]',
      '',
      '1... 23-19 2. 15x24 1-0',
      '',
    ].join('\n'),
  );
});

it('reads back whole games as it wrote them, with their names', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const play = startPlay(checkers, checkers.levels[0], { seed });
    run(play.match, { bot: seatBot(play, checkers.bots[0]) });
    const names = ['Zoë "Z"] \\', '李'];
    const text = writePdn(play, names);
    const read = readPdn(text, 'game.pdn');
    expect([read.play.match.hash(), read.names, read.others]).toEqual([
      play.match.hash(),
      names,
      0,
    ]);
    expect(text.split('\n').filter((line) => line.length > 80)).toEqual([]);
  }
});

it.each([
  '1. 11-15 22-18 2. 15x22 25x18',
  '1.11-15 22-18 2.15-22 25:18 *',
  '11-15\r\n22-18\r\n15X22\r\n25×18\r\n1/2-1/2',
  '[Event "?"]\n\n1. 11-15! {a (note)\nof two lines} 1... 22-18?! (22-17 (23-19 1-0)) $1 ; rest\n2. 15x22 25x18 0-1',
  '[event “Club”]\t1.\u00a011–15 22 - 18 2. 15x22 25x18',
])('reads %j', (text) => {
  expect(movesOf(text)).toBe('11-15 22-18 15x22 25x18');
});

it('fills in the squares that a capture passes, unless that is ambiguous', () => {
  expect(movesOf('[FEN "B:W14,23,32:B9"] 1. 9x27')).toBe('9x18x27');
  const twoWays = '[FEN "B:W14,15,22,23:B10"]\n1. 10x26';
  expect(() => movesOf(twoWays)).toThrow(/game.pdn:2: "10x26" could be 10x1\dx26 or 10x1\dx26/);
});

it('reads the first of several games, and says how many follow', () => {
  const game = (move) => `[Event "x"]\n[Round "1"]\n\n1. ${move} *\n\n`;
  const text = ['9-13', '10-14', '11-15'].map(game).join('');
  expect([movesOf(text), readPdn(text, 'game.pdn').others]).toEqual(['9-13', 2]);
});

it.each([
  ['', 'game.pdn: there is no game here'],
  ['1. 11-15\n22-18\n2. 9-13', 'game.pdn:3: "9-13" is not a legal move; Black can play 15x22'],
  ['1. e2-e4', 'game.pdn:1: "e2-e4" is not a move'],
  ['1. 11-150', '"11-150" is not a move'],
  ['[Event Club]', '"[Event Club]" is not a tag'],
  ['\n1. 11-15 {oops', 'game.pdn:2: this comment has no "}"'],
  ['1. 11-15 (22-18\n\n', 'game.pdn:1: this variation has no ")"'],
  ['1. 11-15 )', 'closes no variation'],
  ['[GameType "20"] 1. 32-28', 'another kind of draughts'],
  ['\n[FEN "B:W40:B1"]', 'game.pdn:2: the FEN is wrong: "40"'],
  ['[FEN "B:W14:B9"] 9x18 1-5', '"1-5" comes after the end of the game'],
])('says what is wrong with %j', (text, message) => {
  expect(() => movesOf(text)).toThrow(message);
});

it('has limits on variations and on moves', () => {
  const nested = (depth) => `11-15 ${'('.repeat(depth)}${')'.repeat(depth)}`;
  expect(movesOf(nested(64))).toBe('11-15');
  expect(() => movesOf(nested(65))).toThrow(
    'game.pdn:1: variations nest deeper than the limit of 64',
  );
  expect(() => movesOf('1-5\n'.repeat(100_001))).toThrow('game.pdn:100001: a game may have 100000');
});

it('refuses a position that is longer than any board', () => {
  const setup = { position: `B:W30:B1${' '.repeat(10_000)}` };
  expect(() => startPlay(checkers, checkers.levels[0], { setup })).toThrow('10000 characters');
});
