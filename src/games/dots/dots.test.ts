import fc from 'fast-check';
import { moveNames } from 'gridwright/board';
import { alphaBeta, legalMoves } from 'gridwright/search';
import { describe, expect, it } from 'vitest';
import { botNamed, played } from '../../../test/board-games.fixture.ts';
import { hint, judge } from '../../board/advice.ts';
import { analyse } from '../../board/analyse.ts';
import { afterRandomMoves, minimax } from '../../search/reference.fixture.ts';
import { dots } from './game.ts';
import { everyValueOf, withFreeLines } from './solved.fixture.ts';

const { board } = dots;
const at = (size, lines) => board.start(dots.parseSize(size), lines);

describe('the rules', () => {
  it('play the example on 2 × 2', () => {
    const moves = 'V0,0 H0,0 V1,1 H0,2 V2,0 H1,1 H1,2 V2,1 H1,0 V1,0 H0,1 V0,1';
    const { match } = played(dots, moves, { level: '2x2' });
    expect(
      match
        .history()
        .log.map(({ player }) => player)
        .join(''),
    ).toBe('010101011000');
    expect(match.state.owners).toEqual([0, 0, 0, 1]);
    expect(match.rules.summary(match.state)).toEqual({ scores: [3, 1], toMove: 0 });
    expect(match.outcome).toEqual({ kind: 'win', winner: 0 });
    expect(match.submit({ type: 'move', move: 'H0,0' })).toBe('over');
  });

  it('give two boxes for one line, and call a tie a draw', () => {
    const { match } = played(dots, 'H0,0 H1,0 V0,0 V2,0 H0,1 H1,1', { level: '2x2' });
    const events = [];
    match.listen((event) => events.push(event));
    for (const move of ['v1, 0', 'V0,1', 'V2,1', 'H0,2', 'H1,2', 'V1,1']) {
      match.submit({ type: 'move', move });
    }
    expect(events[0]).toEqual({ type: 'moved', player: 0, move: 'V1,0', scored: 2 });
    expect(match.rules.summary(match.state).scores).toEqual([4, 0]);
    const even = 'H0,0 H1,0 V0,0 V2,0 H0,1 H1,1 V0,1 V2,1 H0,2 V1,0 H1,2 V1,1';
    expect(played(dots, even, { level: '2x2' }).match.outcome).toEqual({ kind: 'draw' });
  });

  it('have a level for each size, columns first, and refuse a line twice or off the board', () => {
    expect([dots.levels.length, dots.levels[0].id]).toEqual([81, '3x3']);
    const { match } = played(dots, 'H4,4 V5,3', { level: '5x4' });
    for (const move of ['H4,4', 'H5,0', 'V0,4']) {
      expect(match.refuse({ type: 'move', move })).toBe('illegal');
    }
  });

  it.each([
    ['3x3', 'H0,0 D1,1', '"D1,1" is not a line'],
    ['3x2', 'H0,3', '"H0,3" is off a board of 3x2, which has H0,0 to H2,2'],
    ['3x2', 'V4,0', 'which has V0,0 to V3,1'],
    ['3x3', 'H0,0 h0,0', '"h0,0" is drawn twice'],
    ['3', '', '"3" is not a size'],
    ['11x3', '', '1 to 10 columns, not "11"'],
    ['3x0', '', '1 to 10 rows, not "0"'],
  ])('say what is wrong with %s and "%s"', (size, lines, message) => {
    expect(() => at(size, lines)).toThrow(message);
  });

  it('read lines as people list them', () => {
    expect(at('3 × 3', ' h0, 0,V1,1;\tH2,3, ')).toEqual(at('3x3', 'H0,0 V1,1 H2,3'));
  });
});

describe('what the search knows of chains', () => {
  const sizes = fc.record({
    columns: fc.integer({ min: 1, max: 6 }),
    rows: fc.integer({ min: 1, max: 5 }),
  });

  it.each([undefined, 0])('leaves the value that of plain minimax, memory %s', (memory) => {
    const property = fc.property(sizes, fc.integer(), (size, seed) => {
      const position = board.open(withFreeLines(size, seed, 7));
      expect(alphaBeta(position, { memory })).toMatchObject({
        value: minimax(position),
        isExact: true,
      });
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('never rules out every best move, in any position that follows from 14 free lines', () => {
    const property = fc.property(sizes, fc.integer(), (size, seed) => {
      expect(everyValueOf(board.open(withFreeLines(size, seed, 14))).misled).toBe(0);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it('keeps the pair that stands alone, where one at a joint would turn into a loop', () => {
    const free = 'H2,0 H0,1 H1,1 H3,1 H1,2 V0,0 V2,0 V4,0 V3,1 V4,1'.split(' ');
    const drawn = moveNames(board.open(at('5x2'))).filter((name) => !free.includes(name));
    const position = board.open(at('5x2', drawn.join(' ')));
    expect([alphaBeta(position).value, everyValueOf(position)]).toEqual([
      6,
      { value: 6, misled: 0 },
    ]);
  });

  it.each([
    ['1x1', -1],
    ['2x2', 2],
    ['3x2', -2],
  ])('solves the empty %s', (size, value) => {
    expect(analyse(dots, at(size), { exact: true })).toMatchObject({ value, exact: true });
  });

  it('says so when an exact search passes its memory, and still has a move', () => {
    const report = analyse(dots, at('3x3'), { exact: true, memory: 1 << 18, nodes: 5000 });
    expect(report).toMatchObject({ exact: false, outOfMemory: true, best: [expect.any(String)] });
    expect(report.nodes).toBeGreaterThan(5000);
  });

  it('does not begin one that is sure to', () => {
    const report = analyse(dots, at('10x10'), { exact: true, nodes: 5000 });
    expect(report).toMatchObject({ exact: false, outOfMemory: true, nodes: 5000 });
  });
});

/** Three rows of five boxes, each a chain. */
const CORRIDORS = [0, 1, 2, 3].flatMap((y) => [0, 1, 2, 3, 4].map((x) => `H${x},${y}`)).join(' ');

describe('the computer', () => {
  const lastTwo = at('5x3', `${CORRIDORS} V0,0 V1,0 V2,0 V3,0`);

  it.each(['hard', 'best'])('%s leaves the last two boxes of a chain, to keep control', (name) => {
    expect(botNamed(dots, name).join({ seed: 1 }).choose(lastTwo).move).toBe('V5,0');
  });

  it('explains that, and what was lost by taking them', () => {
    expect(hint(dots, lastTwo)).toEqual({
      move: 'V5,0',
      reason: { kind: 'keeps-control', values: { count: 2 } },
      isExact: true,
    });
    expect(judge(dots, lastTwo, 'V4,0')).toEqual({
      standing: -1,
      isExact: true,
      mistake: {
        better: 'V5,0',
        reason: { kind: 'gave-up-control', values: { count: 2, loss: 8 } },
        weight: 'blunder',
        isExact: true,
      },
    });
  });

  it('says how long a chain was that need not have been opened', () => {
    const state = at('5x2', 'H0,0 H1,0 H2,0 H3,0 H4,0 H0,1 H1,1 H2,1 H3,1 H4,1');
    expect(judge(dots, state, 'V0,0').mistake).toMatchObject({
      reason: { kind: 'opened-chain', values: { count: 5 } },
      isExact: true,
    });
  });

  it.each([
    ['3x2', 'H0,0 H1,2 V3,0 H2,2 V2,1 V1,0 H2,0 H0,2', 'V2,0', 'wrong-gift'],
    ['3x2', 'V1,1 V2,1 V3,1 H1,0 V0,0 V1,0 V0,1 H2,0 V3,0', 'H0,0', 'offered-end'],
    ['3x2', 'H1,2 V2,0 V0,1 H1,0 V3,1 H2,1 H0,0 V0,0', 'V1,1', 'lost-control'],
    ['3x2', 'V2,1 H1,0 H2,1', 'H0,0', 'worse-chains'],
  ])('on %s after %s, blames %s as %s', (size, lines, move, kind) => {
    expect(judge(dots, at(size, lines), move).mistake?.reason.kind).toBe(kind);
  });

  it('speaks of control only where the other player has no safe line left', () => {
    const state = at('3x3', 'V0,0 H0,3 V1,1 V1,0 V0,1 V3,1 V3,2 V3,0 H2,1 H0,0');
    expect(hint(dots, state)).toMatchObject({ move: 'H0,2', reason: { kind: 'declines' } });
  });

  it('calls nothing exact that it has only estimated', () => {
    expect(judge(dots, at('8x8', 'H0,0 V0,0'), 'V1,0')).toMatchObject({
      isExact: false,
      mistake: { reason: { kind: 'gave-boxes', values: { count: 1 } }, isExact: false },
    });
  });

  it('keeps to its budget on 10 × 10, at every stage', () => {
    for (const count of [0, 60, 100, 140, 200]) {
      const position = board.open(afterRandomMoves(dots, at('10x10'), count, count));
      const play = position.play.bind(position);
      let nodes = 0;
      position.play = (line) => {
        nodes++;
        return play(line);
      };
      const move = dots.mind.strengths.best(position, new Int32Array(4), 5000);
      expect(legalMoves(position)).toContain(move);
      // A move is played before the budget is asked, once in each of the search's two stages.
      expect(nodes).toBeLessThanOrEqual(5002);
    }
  });
});
