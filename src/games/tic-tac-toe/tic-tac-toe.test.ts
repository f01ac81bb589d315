import { alphaBeta, legalMoves } from 'gridwright/search';
import { expect, it } from 'vitest';
import { botNamed, played } from '../../../test/board-games.fixture.ts';
import { hint, judge } from '../../board/advice.ts';
import { analyse } from '../../board/analyse.ts';
import { minimax } from '../../search/reference.fixture.ts';
import { ticTacToe } from './game.ts';

const { board } = ticTacToe;
const at = (position) => board.start({}, position);

function statesAfter(state) {
  return legalMoves(board.open(state)).map((move) => {
    const next = { ...state, marks: [...state.marks] };
    board.apply(next, move);
    return next;
  });
}

const states = new Map();
const endings = { '1,0': 0, '0,1': 0, '0,0': 0 };
(function walk(state) {
  states.set(state.marks.join(), state);
  if (board.open(state).isOver()) endings[board.scores(state).join()]++;
  statesAfter(state).forEach(walk);
})(at());

it('has 255,168 games and 5,478 positions', () => {
  expect(Object.values(endings)).toEqual([131_184, 77_904, 46_080]);
  expect(states.size).toBe(5478);
});

it('gives every position the value that minimax does, to the move, with and without a table', () => {
  const wrong = [...states.values()].map(board.open).filter((position) => {
    const expected = minimax(position);
    return [undefined, 0].some((memory) => alphaBeta(position, { memory }).value !== expected);
  });
  expect(wrong).toEqual([]);
});

it('ends at three in a row, and refuses any move after that', () => {
  const { match } = played(ticTacToe, '0 3 1 4 8 5');
  expect(match.outcome).toEqual({ kind: 'win', winner: 1 });
  expect(match.rules.summary(match.state).scores).toEqual([0, 1]);
  expect(match.submit({ type: 'move', move: '2' })).toBe('over');
  expect(played(ticTacToe, '4 0 2 6 3 5 1 7 8').match.outcome).toEqual({ kind: 'draw' });
});

it.each([0, 1])('best, as player %i, never loses to any line of play', (side) => {
  let games = 0;
  for (let seed = 1; seed <= 5; seed++) {
    const seat = botNamed(ticTacToe, 'best').join({ seed });
    (function walk(state) {
      if (board.open(state).isOver()) {
        games++;
        expect(board.scores(state)[1 - side]).toBe(0);
      } else if (state.toMove === side) {
        board.apply(state, Number(seat.choose(state).move));
        walk(state);
      } else statesAfter(state).forEach(walk);
    })(at());
  }
  expect(games).toBeGreaterThan(300);
});

it('best takes the quickest win, where analysis lists every win', () => {
  const state = at('XO. .XO ...');
  for (let seed = 1; seed <= 10; seed++) {
    expect(botNamed(ticTacToe, 'best').join({ seed }).choose(state).move).toBe('8');
  }
  expect(analyse(ticTacToe, state, { exact: true })).toMatchObject({
    value: 1,
    exact: true,
    best: ['8', '2', '3', '6'],
  });
});

it.each([
  ['XX. OO. ...', '2', 'wins'],
  ['XX. .O. ...', '2', 'blocks'],
  ['XO. .X. ..O', '3', 'forks'],
  ['X.. ... ...', '4', 'holds-draw'],
])('hints in %s at %s, which %s', (position, move, kind) => {
  expect(hint(ticTacToe, at(position))).toEqual({ move, reason: { kind }, isExact: true });
});

it.each([
  ['XX. OO. ...', '8', 'missed-win', -1],
  ['XX. .O. ...', '8', 'missed-block', 1],
  ['XO. .X. ..O', '2', 'missed-fork', 0],
  ['X.. .O. ..X', '2', 'allowed-fork', 1],
])('in %s blames %s as %s', (position, move, kind, standing) => {
  expect(judge(ticTacToe, at(position), move)).toMatchObject({
    mistake: { reason: { kind }, weight: 'blunder', isExact: true },
    standing,
  });
});

it('finds no fault with a slower win', () => {
  expect(judge(ticTacToe, at('XO. .XO ...'), '6')).toEqual({ standing: 1, isExact: true });
});

it.each([
  ['XO.', 'it should have 9 cells, and has 3'],
  ['X0.......', 'cell 1 is "0"'],
  ['XX.......', 'it has 2 X and 0 O'],
  ['XXXOO.O..', 'O has moved after X made three in a row'],
])('says what is wrong with %s', (position, message) => {
  expect(() => at(position)).toThrow(message);
});
