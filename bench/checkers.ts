// A match against rapid-draughts' alpha-beta, in which our search gets the time that it takes.
import assert from 'node:assert/strict';
import { DraughtsPlayer } from 'rapid-draughts';
import { EnglishDraughts, EnglishDraughtsComputerFactory } from 'rapid-draughts/english';
import { think } from '../src/board/index.ts';
import { startPlay } from '../src/core/index.ts';
import { checkers } from '../src/games/checkers/game.ts';
import { routeOf, victimsOf } from '../src/games/checkers/rules/move.ts';
import { BLACK, numbersOf } from '../src/games/checkers/rules/squares.ts';
import type { State } from '../src/games/checkers/rules/state.ts';
import { randomPick, seedRandom } from '../src/math/index.ts';
import { legalMoves } from '../src/search/index.ts';
import { type Benchmark, compare } from './harness.ts';

/** Each is played twice, with the sides swapped. */
const OPENINGS = 50;
const OPENING_MOVES = 3;
const PEER_DEPTH = 7;

const { board } = checkers;
const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: PEER_DEPTH });

/** The peer's own bit for each square, from square 1 on. */
const PEER_BITS = Array.from({ length: 32 }, (_, square) =>
  Array.from({ length: 32 }, (_, bit) => 2 ** bit).find((dark) =>
    EnglishDraughts.setup({ board: { dark, light: 0, king: 0 } }).board.some(
      ({ position, piece }) => piece && position === square,
    ),
  ),
) as number[];

/** Different lists of first moves. */
function openings(): string[][] {
  const found = new Map<string, string[]>();
  for (let seed = 1; found.size < OPENINGS; seed++) {
    const state = board.start({});
    const random = seedRandom(seed);
    const names = Array.from({ length: OPENING_MOVES }, () => {
      const position = board.open(state);
      const move = randomPick(random, legalMoves(position));
      board.apply(state, move);
      return position.nameOf(move);
    });
    found.set(JSON.stringify(state.layout), names);
  }
  return [...found.values()];
}

/** Our rules are the referee, so the peer is handed each position afresh. */
async function peerMove(state: State): Promise<number> {
  const { black, white, kings } = state.layout;
  const bitsOf = (squares: number) =>
    numbersOf(squares).reduce((bits, number) => bits + PEER_BITS[number - 1], 0);
  const game = EnglishDraughts.setup({
    player: state.toMove === BLACK ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
    board: { dark: bitsOf(black), light: bitsOf(white), king: bitsOf(kings) },
  });
  const { origin, destination, captures } = await computer(game);
  const move = legalMoves(board.open(state)).find((legal) => {
    const route = routeOf(legal);
    const victims = numbersOf(victimsOf(legal));
    // Its kings stop short of the square that they left, where the rules make them jump on.
    const endsAlike = route.includes(destination + 1, 1);
    return route[0] === origin + 1 && endsAlike && captures.every((at) => victims.includes(at + 1));
  });
  assert(move !== undefined, 'the peer chose a move that is not legal');
  return move;
}

export const run: Benchmark = async () => {
  const clocks = [
    { milliseconds: 0, moves: 0 },
    { milliseconds: 0, moves: 0 },
  ];
  const [ourClock, peerClock] = clocks;
  const meanOf = ({ milliseconds, moves }: typeof ourClock) => milliseconds / moves;
  const random = seedRandom(1);
  const ourMove = async (state: State) => {
    // The peer's mean so far, less what we have had above it. Before its first move, that is none.
    const mean = meanOf(peerClock) || 0;
    const owed = Math.max(0, ourClock.milliseconds - mean * ourClock.moves);
    const deadline = performance.now() + Math.max(mean / 2, mean - owed);
    return think(board.open(state), random, { shouldStop: () => performance.now() >= deadline });
  };

  const points = [0, 0];
  for (const opening of openings()) {
    for (const ourSide of [0, 1]) {
      const { match } = startPlay(checkers, checkers.levels[0]);
      for (const move of opening) match.submit({ type: 'move', move });
      while (!match.outcome) {
        const position = board.open(match.state);
        const side = match.toMove === ourSide ? 0 : 1;
        const start = performance.now();
        const move = await [ourMove, peerMove][side](match.state);
        if (legalMoves(position).length > 1) {
          clocks[side].milliseconds += performance.now() - start;
          clocks[side].moves++;
        }
        assert.equal(match.submit({ type: 'move', move: position.nameOf(move) }), undefined);
      }
      const { outcome } = match;
      const share = outcome.kind === 'win' ? Number(outcome.winner === ourSide) : 0.5;
      points[0] += share;
      points[1] += 1 - share;
    }
  }

  const peerName = `rapid-draughts at depth ${PEER_DEPTH}`;
  const [ours, peer] = points;
  return [
    // Half a point stands in for none, as JSON has no infinity.
    { case: '100 games', ours, peer, peerName, unit: 'points', ratio: ours / Math.max(0.5, peer) },
    compare('time a move', { ours: meanOf(ourClock), peer: meanOf(peerClock), peerName }),
  ];
};
