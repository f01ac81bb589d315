// What all three board games have in common. Each one's own rules are tested beside them.
import fc from 'fast-check';
import { moveNames, serveCoach } from 'gridwright/board';
import { recordSave, resumeSave, run, seatBot } from 'gridwright/core';
import { alphaBeta, legalMoves, monteCarlo } from 'gridwright/search';
import { describe, expect, it } from 'vitest';
import { hint, judge } from '../src/board/advice.ts';
import { Coach } from '../src/board/coach.ts';
import { checkers } from '../src/games/checkers/game.ts';
import { dots } from '../src/games/dots/game.ts';
import { ticTacToe } from '../src/games/tic-tac-toe/game.ts';
import { afterRandomMoves, minimax, worthOf } from '../src/search/reference.fixture.ts';
import { promisingMoves } from '../src/search/searchable.ts';
import { botNamed, played } from './board-games.fixture.ts';

const statesOf = (game, starts, least, most) =>
  fc
    .tuple(fc.constantFrom(...starts), fc.integer(), fc.integer({ min: least, max: most }))
    .map(([start, seed, count]) => afterRandomMoves(game, game.board.start(...start), seed, count));

const SIZES = [[{ columns: 3, rows: 2 }], [{ columns: 3, rows: 3 }], [{ columns: 4, rows: 3 }]];
const KINGS = ['B:WK18,K31:BK1,K10', 'W:WK14,22,27:BK3,K30,9'].map((fen) => [{}, fen]);
const GAMES = [
  { game: ticTacToe, states: statesOf(ticTacToe, [[{}]], 1, 8), deepest: 6 },
  { game: dots, states: statesOf(dots, SIZES, 6, 24), deepest: 3 },
  { game: checkers, states: statesOf(checkers, [[{}], [{}], ...KINGS], 0, 90), deepest: 5 },
].map((each) => ({ ...each, id: each.game.id }));

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 4, numRuns });

/** All that can be seen of a position. */
function lookOf(position) {
  const key = new Int32Array(2);
  position.key(key);
  const { toMove, lead } = position;
  return [toMove, lead, ...key, position.isOver(), position.evaluate(), legalMoves(position)];
}

describe.each(GAMES)('$id', ({ game, states, deepest }) => {
  const { board } = game;

  it.each([
    ['with', undefined],
    ['with a tiny', 1],
    ['without', 0],
  ])('alpha-beta equals minimax %s table', (_, memory) => {
    check(100, states, fc.integer({ min: 1, max: deepest }), (state, depth) => {
      const position = board.open(state);
      const { value, moves } = alphaBeta(position, { depth, memory, margin: 0 });
      const expected = minimax(position, depth, 'promising');
      expect(value + 0).toBe(expected + 0);
      const isBest = (move) => worthOf(position, move, depth - 1, 'promising') === expected;
      expect(new Set(moves.map(({ move }) => move))).toEqual(
        new Set(promisingMoves(position).filter(isBest)),
      );
    });
  });

  it('undo restores a position, and play agrees with the rules', () => {
    check(100, states, fc.array(fc.nat(), { maxLength: 30 }), (state, choices) => {
      const position = board.open(state);
      const path = [];
      for (const choice of choices) {
        const moves = legalMoves(position);
        if (moves.length === 0) break;
        const move = moves[choice % moves.length];
        const look = lookOf(position);
        position.play(move);
        path.push({ move, look });
        board.apply(state, move);
        // Repetition is the one rule that only the game's own past can break.
        if (board.open(state).ending === 'repetition') break;
        expect(lookOf(position)).toEqual(lookOf(board.open(state)));
      }
      for (const { move, look } of path.reverse()) {
        position.undo(move);
        expect(lookOf(position)).toEqual(look);
      }
    });
  });

  it('every strength, and Monte Carlo, makes a legal move and leaves the state alone', () => {
    check(20, states, (state) => {
      const before = structuredClone(state);
      const position = board.open(state);
      const moves = game.bots.map((bot) => bot.join({ seed: 1, nodes: 300 }).choose(state).move);
      moves.push(position.nameOf(monteCarlo(position, { nodes: 20 }).moves[0].move));
      expect(moveNames(position)).toEqual(expect.arrayContaining(moves));
      expect(state).toEqual(before);
    });
  });

  it('a bot plays on from a save as it would have', () => {
    const play = played(game, '');
    const seat = seatBot(play, botNamed(game, 'medium'));
    for (let count = 0; count < 4; count++) play.match.submit(seat.choose(play.match.state));
    const resumed = resumeSave(game, JSON.parse(JSON.stringify(recordSave(play))), 'save');
    expect(seatBot(resumed, botNamed(game, 'medium')).choose(resumed.match.state)).toEqual(
      seat.choose(play.match.state),
    );
  });

  it('has no hint once it is over', () => {
    const play = played(game, '');
    run(play.match, { bot: seatBot(play, botNamed(game, 'easy')) });
    expect(() => hint(game, play.match.state)).toThrow('The game is over');
  });

  it('refuses a move that is not legal, and throws at what is no move', () => {
    const { match } = played(game, '');
    for (const move of ['', 'Z9', '99', '1 1-15', '__proto__']) {
      expect(match.submit({ type: 'move', move })).toBe('illegal');
    }
    expect(() => match.submit({ type: 'move' })).toThrow('move: expected string');
    expect(match.rules.summary(match.state)).toEqual({ scores: [0, 0], toMove: 0 });
  });
});

describe('a coach', () => {
  /** Workers that answer only when they are told to. */
  function workshop() {
    const workers = [];
    function start() {
      const [page, inside] = [new EventTarget(), new EventTarget()];
      const send = (to, data) => to.dispatchEvent(new MessageEvent('message', { data }));
      const questions = [];
      serveCoach(ticTacToe, Object.assign(inside, { postMessage: (data) => send(page, data) }));
      const worker = Object.assign(page, {
        postMessage: (data) => questions.push(structuredClone(data)),
        answer: () => send(inside, questions.shift()),
        terminate: () => Object.assign(worker, { isEnded: true }),
        isEnded: false,
      });
      workers.push(worker);
      return worker;
    }
    const lifetime = new AbortController();
    return { workers, lifetime, coach: new Coach(start, lifetime.signal) };
  }
  const { state } = played(ticTacToe, '0 3 1').match;
  const { signal } = new AbortController();

  it('answers as the page itself would, from one worker, which ends with it', async () => {
    const { workers, lifetime, coach } = workshop();
    const answerTo = (question) => {
      workers[0].answer();
      return question;
    };
    const table = { strength: 'best', data: {}, seed: 1, state };
    expect(await answerTo(coach.move(table, signal))).toEqual({ type: 'move', move: '2' });
    expect(await answerTo(coach.hint(state, signal))).toEqual(hint(ticTacToe, state));
    expect(await answerTo(coach.judge(state, '8', signal))).toEqual(judge(ticTacToe, state, '8'));
    expect(workers.map(({ isEnded }) => isEnded)).toEqual([false]);
    lifetime.abort();
    expect(workers[0].isEnded).toBe(true);
  });

  it('ends a worker whose question is outdated, and drops an answer that was on its way', async () => {
    const { workers, coach } = workshop();
    const asking = new AbortController();
    const outdated = coach.hint(state, asking.signal);
    workers[0].answer();
    asking.abort();
    await expect(outdated).rejects.toMatchObject({ name: 'AbortError' });

    const fresh = coach.hint(state, signal);
    workers[1].answer();
    expect((await fresh).move).toBe('2');
    expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
  });

  it('passes on what its worker throws', async () => {
    const { workers, coach } = workshop();
    const judged = coach.judge(state, '0', signal);
    workers[0].answer();
    await expect(judged).rejects.toThrow('"0" is not a legal move here');
  });
});
