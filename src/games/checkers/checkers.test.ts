import { moveNames } from 'gridwright/board';
import { alphaBeta, perft } from 'gridwright/search';
import { describe, expect, it } from 'vitest';
import { played } from '../../../test/board-games.fixture.ts';
import { hint, judge } from '../../board/advice.ts';
import { analyse } from '../../board/analyse.ts';
import { checkers } from './game.ts';
import { readFen, START, writeFen } from './rules/fen.ts';

const { board } = checkers;
const movesIn = (fen) => moveNames(board.open(readFen(fen))).sort();
const from = (position, moves) => played(checkers, moves, { position }).match;

describe('moves', () => {
  it('are counted as published, to depth 7', () => {
    const start = board.open(board.start({}));
    expect([1, 2, 3, 4, 5, 6, 7].map((depth) => perft(start, depth))).toEqual([
      7, 49, 302, 1469, 7361, 36_768, 179_740,
    ]);
  });

  it('must capture, by any route, and to its end', () => {
    expect(movesIn('B:W14,22,23:B1,9')).toEqual(['9x18x25', '9x18x27']);
    expect(movesIn('B:W8,14,22:B4,9')).toEqual(['4x11', '9x18x25']);
    expect(from('B:W14,23:B9', '').refuse({ type: 'move', move: '9x18' })).toBe('illegal');
  });

  it('go forwards only for a man, and one square any way for a king', () => {
    expect(movesIn('B:W14:B18')).toEqual(['18-22', '18-23']);
    expect(movesIn('W:WK18:B1')).toEqual(['18-14', '18-15', '18-22', '18-23']);
    expect(movesIn('B:W14:BK18')).toEqual(['18x9']);
  });

  it('end at crowning', () => {
    const match = from('B:W26,27:B22', '22x31');
    expect(writeFen(match.state)).toBe('W:W27:BK31');
    expect(movesIn('B:W26,27:BK22')).toEqual(['22x31x24']);
  });

  it('may take a king round to the square that it left, either way', () => {
    expect(movesIn('B:W14,15,22,23:BK10')).toEqual(['10x17x26x19x10', '10x19x26x17x10']);
    const match = from('B:W14,15,22,K23,32:BK10', '10x17x26x19x10');
    expect(writeFen(match.state)).toBe('W:W32:BK10');
    expect(match.rules.summary(match.state)).toEqual({ scores: [4, 0], toMove: 1 });
  });

  it('may jump nine pieces, the most that there can be', () => {
    const position = 'B:W6,7,8,14,15,16,22,23,24:BK4';
    const longest = movesIn(position).find((move) => move.split('x').length === 10);
    expect(from(position, longest).outcome).toEqual({ kind: 'win', winner: 0 });
  });
});

describe('the end', () => {
  it('is a loss for a player who cannot move', () => {
    expect(from('B:W8,11:B4', '').outcome).toEqual({ kind: 'win', winner: 1 });
  });

  it('is a draw when a position stands for the third time', () => {
    const shuffle = '1-6 32-27 6-1 27-32';
    const match = from('B:WK32:BK1', `${shuffle} 1-6 32-27 6-1`);
    expect(match.outcome).toBeUndefined();
    match.submit({ type: 'move', move: '27-32' });
    expect(match.outcome).toEqual({ kind: 'draw' });
  });

  it('is seen coming by a search, which seeks it when behind', () => {
    const { state } = from('B:WK32:BK1,K2,K3', '1-6 32-27 6-1 27-32 1-6 32-27 6-1');
    const position = board.open(state);
    const { value, moves } = alphaBeta(position, { depth: 4 });
    expect([value, position.nameOf(moves[0].move)]).toEqual([0, '27-32']);
  });

  it('is a draw after 40 moves each with no capture and no man moved', () => {
    // Rounds of ten and of six squares, in two corners, come together again only after thirty moves.
    const rounds = [
      [1, 5, 9, 13, 17, 14, 10, 7, 2, 6],
      [32, 28, 24, 19, 23, 27],
    ];
    const moves = Array.from({ length: 80 }, (_, ply) => {
      const round = rounds[ply % 2];
      return [0, 1].map((next) => round[((ply >> 1) + next) % round.length]).join('-');
    });
    const position = 'B:WK32,29:BK1,4';
    expect(from(position, moves.slice(0, 79).join(' ')).outcome).toBeUndefined();
    expect(from(position, moves.join(' ')).outcome).toEqual({ kind: 'draw' });
    expect(from(position, [...moves.slice(0, 79), '29-25'].join(' ')).outcome).toBeUndefined();
  });
});

describe('FEN', () => {
  it('reads ranges, either order, a tag round it and a full stop', () => {
    for (const text of [
      'b:b1-12:w21-32.',
      ` [FEN "${START}"] `,
      START.replaceAll(',', ', '),
      START.replaceAll(',', ' '),
      `${START},`,
    ]) {
      expect(writeFen(readFen(text))).toBe(START);
    }
  });

  it.each([
    ['X:W1:B2', 'should begin with "B:" or "W:"'],
    ['', 'should begin with "B:" or "W:"'],
    ['B:W21', "Black's pieces are missing"],
    ['B:W21:W22', "White's pieces are listed twice"],
    ['B:W21:1,2', 'the list "1,2" should begin with B or W'],
    ['B:W33:B1', `"33" in White's list is not a square`],
    ['B:W21:B1,,2', `"" in Black's list is not a square`],
    ['B:W21:B21', 'square 21 is used twice'],
    ['B:W21:B1-13', 'Black has 13 pieces'],
    ['B:W2:B1', "White's man on 2 would be a king; write K2"],
    ['B:W:B1', 'White has no pieces'],
  ])('says what is wrong with %s', (text, message) => {
    expect(() => readFen(text)).toThrow(message);
  });
});

describe('the computer', () => {
  it('proves a win, and lists the move', () => {
    expect(analyse(checkers, readFen('B:WK29:BK18'), { exact: true })).toMatchObject({
      value: 1,
      exact: true,
      best: ['18-22'],
    });
  });

  it.each([
    ['B:W14:B3,6,7', ['3-8', '7-10', '7-11']],
    ['B:W22,32:B12,14,15,24', ['12-16', '15-19']],
  ])('lists all the quickest wins in %s, though a forced line shows sooner', (fen, best) => {
    expect(analyse(checkers, readFen(fen), { exact: true }).best.toSorted()).toEqual(best);
  });

  it('finds no fault with a move that wins too slowly to prove', () => {
    expect(judge(checkers, readFen('B:W23:BK3,28'), '3-8').mistake).toBeUndefined();
  });

  it('proves that a king in a double corner draws against one', () => {
    expect(analyse(checkers, readFen('B:WK32:BK1'), { exact: true })).toMatchObject({
      value: 0,
      exact: true,
    });
  });

  it('gives an estimate, and says why, where a proof would pass its memory', () => {
    const report = analyse(checkers, readFen(START), { exact: true, memory: 1 << 18 });
    expect(report).toMatchObject({ exact: false, outOfMemory: true });
    expect(Math.abs(report.value)).toBeLessThan(0.2);
  });

  it.each([
    ['B:W18,28,29,31:B1,2,3,4,16,26', { kind: 'crowns' }],
    ['B:W18,19,22,29,32:B1,3,4,5,8,9,10,28', { kind: 'wins-pieces', values: { count: 1 } }],
    ['B:W24:B1,2,3,4,7,8,K25,28', { kind: 'wins', values: { moves: 3 } }],
  ])('explains its hint in %s', (fen, reason) => {
    expect(hint(checkers, readFen(fen))).toMatchObject({ reason, isExact: reason.kind === 'wins' });
  });

  it('marks a man left to be jumped, as an estimate', () => {
    expect(judge(checkers, readFen('B:W18,28,29,31:B1,2,16,26'), '1-5').mistake).toEqual({
      better: '26-30',
      reason: { kind: 'hung-piece', values: { count: 1 } },
      weight: 'blunder',
      isExact: false,
    });
  });

  it('marks a man thrown away by a player who is behind already', () => {
    const moves = '11-15 23-19 9-14 22-18 15x22 25x18x9 5x14 27-23 14-18 23x14 10x17 21x14';
    expect(judge(checkers, played(checkers, moves).match.state, '12-16').mistake).toMatchObject({
      reason: { kind: 'hung-piece' },
      weight: 'slip',
    });
  });

  it('marks a win let go as exact, and says nothing where the game is as good as won anyway', () => {
    expect(judge(checkers, readFen('B:WK31:BK19'), '19-15').mistake).toMatchObject({
      reason: { kind: 'missed-win', values: { moves: 2 } },
      isExact: true,
    });
    const crushing = readFen('B:W20,26,27,30:B3,5,8,9,11,17,28,K29');
    expect(judge(checkers, crushing, '3-7').mistake).toBeUndefined();
  });
});
