import type { Reason, Weighed } from 'gridwright/board';
import { alphaBeta, isDecisive, WIN } from 'gridwright/search';
import { jumpers } from '../rules/generate.ts';
import { jumpsOf, originOf, targetOf } from '../rules/move.ts';
import type { Checkers } from '../rules/position.ts';
import { CROWNING_ROW } from '../rules/squares.ts';

export type Praise =
  | 'wins'
  | 'resists'
  | 'captures'
  | 'shot'
  | 'wins-pieces'
  | 'crowns'
  | 'loses-least'
  | 'trades'
  | 'solid'
  | 'defends';
export type Blame =
  | 'allowed-win'
  | 'missed-win'
  | 'missed-pieces'
  | 'allowed-jump'
  | 'hung-piece'
  | 'lost-pieces'
  | 'missed-king'
  | 'allowed-king'
  | 'weakened';

/** How far a line is followed to see what comes of a move, and how well each step of it is chosen. */
const PLIES_FOLLOWED = 8;
const NODES_A_PLY = 20_000;

/** What the mover gains, less what the other does, when both play on well after a move. */
interface Sequel {
  readonly pieces: number;
  /** Men crowned. */
  readonly kings: number;
  /** How many pieces the very next move jumps. */
  readonly reply: number;
}

function sequelOf(position: Checkers, move: number): Sequel {
  const player = position.toMove;
  const sign = () => (position.toMove === player ? 1 : -1);
  const line: number[] = [];
  let [pieces, kings] = [0, 0];
  for (let next = move; ; next = alphaBeta(position, { nodes: NODES_A_PLY }).moves[0].move) {
    pieces += sign() * jumpsOf(next);
    kings += sign() * Number(crowns(position, next));
    line.push(next);
    position.play(next);
    if (position.isOver() || (line.length >= PLIES_FOLLOWED && !canJump(position))) break;
  }
  const sequel = {
    pieces,
    kings,
    reply: jumpsOf(line[1] ?? 0),
  };
  for (const _ of line) position.undo();
  return sequel;
}

function canJump({ toMove, own, foes, kings }: Checkers): boolean {
  return jumpers(toMove, own, foes, kings) !== 0;
}

function crowns({ kings, toMove }: Checkers, move: number): boolean {
  return !(kings & originOf(move)) && (targetOf(move) & CROWNING_ROW[toMove]) !== 0;
}

/** How many moves the winner of a decided game still has to make. */
function movesUntil(value: number): number {
  return Math.ceil((WIN - Math.abs(value)) / 2);
}

export function praise(position: Checkers, { move, value }: Weighed): Reason<Praise> {
  if (isDecisive(value)) {
    return value > 0 ? { kind: 'wins', values: { moves: movesUntil(value) } } : { kind: 'resists' };
  }
  if (jumpsOf(move) > 0) return { kind: 'captures', values: { count: jumpsOf(move) } };
  const { pieces, reply } = sequelOf(position, move);
  if (pieces > 0) return { kind: reply > 0 ? 'shot' : 'wins-pieces', values: { count: pieces } };
  if (crowns(position, move)) return { kind: 'crowns' };
  if (pieces < 0) return { kind: 'loses-least' };
  if (reply > 0) return { kind: 'trades' };
  const { toMove, own, foes, kings } = position;
  return { kind: jumpers(toMove ^ 1, foes, own, kings) === 0 ? 'solid' : 'defends' };
}

export function blame(position: Checkers, played: Weighed, better: Weighed): Reason<Blame> {
  if (isDecisive(played.value) && played.value < 0) {
    return { kind: 'allowed-win', values: { moves: movesUntil(played.value) } };
  }
  if (isDecisive(better.value) && better.value > 0) {
    return { kind: 'missed-win', values: { moves: movesUntil(better.value) } };
  }
  const [had, could] = [played, better].map(({ move }) => sequelOf(position, move));
  if (had.pieces < could.pieces) {
    if (had.pieces >= 0)
      return { kind: 'missed-pieces', values: { count: could.pieces - had.pieces } };
    const count = Math.min(could.pieces, 0) - had.pieces;
    if (had.reply > 1) return { kind: 'allowed-jump', values: { count: had.reply } };
    return { kind: had.reply > 0 ? 'hung-piece' : 'lost-pieces', values: { count } };
  }
  if (had.kings < could.kings) return { kind: could.kings > 0 ? 'missed-king' : 'allowed-king' };
  return { kind: 'weakened' };
}
