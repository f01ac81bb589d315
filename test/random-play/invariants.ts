import { ok } from 'node:assert/strict';
import { Lattice } from '../../src/games/dots/rules/lattice.ts';
import { ARCADE } from './arcade-invariants.ts';
import { tactics } from './tactics-invariants.ts';
import { towers } from './towers-invariants.ts';

const countOf = (bits) => (bits >>> 0).toString(2).replaceAll('0', '').length;

function checkers({ layout: { black, white, kings }, taken, quiet }) {
  ok((black & white) === 0, 'one piece a square');
  ok((kings & ~(black | white)) === 0, 'a king is a piece');
  ok(countOf(black) + taken[1] === 12 && countOf(white) + taken[0] === 12, 'pieces are conserved');
  ok(
    ((black & ~kings & 0xf000_0000) | (white & ~kings & 0xf)) === 0,
    'a man on the last row is crowned',
  );
  ok(quiet.length <= 80, 'forty quiet moves each end the game');
}

function dots({ size, lines, owners }) {
  ok(new Set(lines).size === lines.length, 'a line is drawn once');
  const sides = owners.map(() => 0);
  for (const line of lines)
    for (const box of Lattice.of(size).boxesOf.subarray(2 * line, 2 * line + 2)) sides[box]++;
  ok(
    owners.every((owner, box) => owner >= 0 === (sides[box] === 4)),
    'a box is owned once it is closed',
  );
}

function ticTacToe({ marks: [xs, os], toMove }) {
  ok((xs & os) === 0 && (xs | os) < 512, 'one mark a cell');
  ok(countOf(xs) - countOf(os) === toMove, 'the players take turns');
}

/** By the ids of the shelf: what throws unless a game's state, on a level's data, is as its rules say. */
export const INVARIANTS = {
  ...{ towers, encore: towers, tactics, checkers, dots, 'tic-tac-toe': ticTacToe },
  ...Object.fromEntries(
    Object.entries(ARCADE).map(([id, check]) => [id, ({ world }, level) => check(world, level)]),
  ),
};
