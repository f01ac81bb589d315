import { expect, it } from 'vitest';
import { dots } from '../game.ts';

const open = (size, lines) => dots.board.open(dots.board.start(dots.parseSize(size), lines));

function keyOf(position) {
  const key = new Int32Array(2);
  position.key(key);
  return key.join();
}

it('gives one key only to positions of one value, and to many of them', () => {
  const position = open('3x2');
  const lines = position.movesLeft;
  const values = new Int8Array(1 << lines).fill(127);
  const valuesByKey = new Map();
  const clashes = [];
  function solve(drawn) {
    if (values[drawn] !== 127) return values[drawn];
    let best = position.isOver() ? 0 : -127;
    for (let line = 0; line < lines; line++) {
      if (drawn & (1 << line)) continue;
      const boxes = position.play(line);
      const rest = solve(drawn | (1 << line));
      position.undo(line);
      best = Math.max(best, boxes > 0 ? boxes + rest : 0 - rest);
    }
    const key = keyOf(position);
    if ((valuesByKey.get(key) ?? best) !== best) clashes.push(drawn);
    valuesByKey.set(key, best);
    values[drawn] = best;
    return best;
  }
  expect([solve(0), clashes]).toEqual([-2, []]);
  // Mirroring alone would leave a quarter.
  expect(valuesByKey.size).toBeLessThan(values.length / 30);
});

it('has one key for the turned and mirrored images of a position', () => {
  const images = ['H0,1 V1,1 H2,0', 'H2,1 V2,1 H0,0', 'H0,2 V1,1 H2,3', 'V1,0 H1,1 V0,2'];
  expect(new Set(images.map((lines) => keyOf(open('3x3', lines)))).size).toBe(1);
});

it('tells a loop from a chain of as many lines, and two loops from one', () => {
  const round = 'H0,0 H1,0 H2,0 H3,0 H0,2 H1,2 H2,2 H3,2 V0,0 V0,1 V4,0 V4,1';
  const keys = [
    open('4x2', `${round} V2,0 V2,1`),
    open('4x2', `${round} H1,1 H2,1`),
    open('7x1', 'H0,0 H1,0 H2,0 H3,0 H4,0 H5,0 H6,0 H0,1 H1,1 H2,1 H3,1 H4,1 H5,1 H6,1'),
  ].map(keyOf);
  expect(new Set(keys).size).toBe(3);
});
