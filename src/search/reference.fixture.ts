import { randomBelow, scramble, seedRandom } from '../math/index.ts';
import { isDecisive, legalMoves, WIN } from './index.ts';

/**
 * Plain minimax, with no pruning and no table: what alpha-beta must equal. It tries every legal
 * move, or with `list` set to 'promising' only those. A lone forcing move costs no depth.
 */
export function minimax(position, depth = Infinity, list = 'moves', ply = 0) {
  const moves = movesOf(position, depth > 0 ? list : 'forcing');
  if (moves.length === 0) {
    const value = position.evaluate();
    return isDecisive(value) ? value - Math.sign(value) * ply : value;
  }
  const isFree = moves.length === 1 && ply > 0 && movesOf(position, 'forcing').length > 0;
  const below = isFree ? depth : Math.max(0, depth - 1);
  return Math.max(...moves.map((move) => worthOf(position, move, below, list, ply)));
}

export function worthOf(position, move, depth = Infinity, list = 'moves', ply = 0) {
  const mover = position.toMove;
  const points = position.play(move);
  const value = minimax(position, depth, list, ply + 1);
  const worth = position.toMove === mover ? points + value : points - value;
  position.undo(move);
  return worth;
}

function movesOf(position, list) {
  if (!position[list]) return list === 'forcing' ? [] : legalMoves(position);
  const moves = new Int32Array(position.mostMoves);
  return position.isOver() ? [] : [...moves.subarray(0, position[list](moves, 0))];
}

/** The state of a board game after up to `count` random moves. It stops short of the end. */
export function afterRandomMoves({ board }, state, seed, count) {
  const random = seedRandom(seed);
  for (let left = count; left > 0; left--) {
    const position = board.open(state);
    const moves = legalMoves(position);
    const move = moves[randomBelow(random, moves.length)];
    position.play(move);
    if (position.isOver()) break;
    board.apply(state, move);
  }
  return state;
}

/** Take one to three from a heap, and the last one wins. With `bonus`, taking three earns another move. */
export class Heap {
  mostMoves = 3;
  toMove = 0;
  winner = -1;

  constructor(left, bonus = false) {
    this.left = left;
    this.bonus = bonus;
  }

  isOver = () => this.left === 0;
  evaluate = () => (this.left > 0 ? 0 : this.winner === this.toMove ? WIN : -WIN);

  moves(into, at) {
    const count = Math.min(3, this.left);
    for (let take = 1; take <= count; take++) into[at + take - 1] = take;
    return at + count;
  }

  play(take) {
    this.left -= take;
    if (this.left === 0) this.winner = this.toMove;
    if (!(this.bonus && take === 3)) this.toMove ^= 1;
    return 0;
  }

  undo(take) {
    this.left += take;
    this.winner = -1;
    if (!(this.bonus && take === 3)) this.toMove ^= 1;
  }

  key(into) {
    into[0] = scramble(this.left);
    into[1] = this.left;
  }
}
