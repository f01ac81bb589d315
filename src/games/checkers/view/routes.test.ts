import { expect, it } from 'vitest';
import { readFen, START } from '../rules/fen.ts';
import { enter, jumpedBy } from './routes.ts';

/** What the last of some presses comes to. */
function pressing(fen, ...squares) {
  const state = readFen(fen);
  return squares.reduce((step, square) => enter(state, step.route, square), { route: [] });
}

const FORK = 'B:W14,22,23:B1,9';

it('takes a jump hop by hop, down the branch that is chosen', () => {
  expect(pressing(FORK, 9, 18)).toEqual({ route: [9, 18] });
  expect(pressing(FORK, 9, 18, 25).move).toBe('9x18x25');
  expect(pressing(FORK, 9, 18, 27).move).toBe('9x18x27');
  expect(jumpedBy([9, 18, 27])).toEqual([14, 23]);
});

it('lets a king end a jump on the square that it left', () => {
  expect(pressing('B:W14,15,22,23:BK10', 10, 17, 26, 19, 10).move).toBe('10x17x26x19x10');
});

it('puts a piece down, or takes another in its place', () => {
  expect(pressing(START, 11, 11)).toEqual({ route: [] });
  expect(pressing(START, 11, 10, 14).move).toBe('10-14');
});

it.each([
  ['empty', START, [15]],
  ['not-yours', START, [22]],
  ['stuck', START, [1]],
  ['unreachable', START, [11, 19]],
  ['forwards', 'B:W32:B15', [15, 11]],
  ['must-jump', FORK, [1]],
  ['must-jump', FORK, [9, 13]],
  ['hop-by-hop', FORK, [9, 27]],
  ['jump-on', FORK, [9, 18, 1]],
])('refuses as %s', (refusal, fen, squares) => {
  expect(pressing(fen, ...squares)).toEqual({ refusal });
});
