import { clamp } from '../math/index.ts';
import { alphaBeta, isDecisive } from '../search/index.ts';
import { promisingMoves } from '../search/internal.ts';
import type { BoardGame, Position, Reason, Weighed } from './contract.ts';
import { moveNamed } from './notation.ts';

/** A move to suggest, and why. */
export interface Hint {
  readonly move: string;
  readonly reason: Reason;
  /** The move is proved to be as good as any. */
  readonly isExact: boolean;
}

/** A move that lost ground. */
interface Mistake {
  readonly better: string;
  readonly reason: Reason;
  /** A blunder changes the result, or seems to. */
  readonly weight: 'slip' | 'blunder';
  /** The loss is proved, and no estimate. */
  readonly isExact: boolean;
}

/** What a review says of one move. */
export interface Judgement {
  readonly mistake?: Mistake;
  /** How the game stands after it for the first player: from -1, lost, to 1, won. */
  readonly standing: number;
  /** The standing is proved. */
  readonly isExact: boolean;
}

/** How far the standing must drop. */
const SLIP = 0.18;
const BLUNDER = 0.4;
/** In tolerances: about a man in checkers. */
const LARGE = 3;
/** Beyond this standing a game is as good as decided. */
const DECIDED = 0.7;

/** The best move in a game that is not over, and why. */
export function hint<State>({ board, mind }: BoardGame<unknown, State>, state: State): Hint {
  const position = board.open(state);
  if (position.isOver()) throw new RangeError('The game is over, so there is no move to hint at.');
  const best = weigh(position, mind.nodes(position), promisingMoves(position));
  const reason = mind.praise(position, best);
  return { move: position.nameOf(best.move), reason, isExact: best.isExact };
}

/** Judges a move, from the state before it. A review is this for each move of a game. */
export function judge<State>(
  { board, mind }: BoardGame<unknown, State>,
  state: State,
  name: string,
): Judgement {
  const position = board.open(state);
  const move = moveNamed(position, name);
  if (move === undefined) throw new RangeError(`"${name}" is not a legal move here.`);
  const nodes = mind.nodes(position);
  const others = promisingMoves(position).filter((other) => other !== move);
  const best = weigh(position, nodes, [move, ...others]);
  const [played, better] = best.move === move ? [best, best] : compare(position, nodes, move, best);

  const standingAfter = ({ value, isExact }: Weighed) => {
    const result = value + (position.lead ?? 0);
    return isExact ? Math.sign(result) : leaning(result, mind.tolerance);
  };
  const standing = standingAfter(played);
  const judgement = {
    standing: position.toMove === 0 ? standing : 0 - standing,
    isExact: played.isExact,
  };

  const isExact = played.isExact && better.isExact;
  const loss = better.value - played.value;
  // Beside an estimate, a proved result counts for no more than a decisive lead.
  const limit = isExact ? 1 : DECIDED;
  const drop = clamp(standingAfter(better), -limit, limit) - clamp(standing, -limit, limit);
  // A slower win is still a win. An estimate is worth a word if the game turns on it, or it is large.
  const isLarge =
    loss >= LARGE * mind.tolerance && ![played, better].some(({ value }) => isDecisive(value));
  const isMistake = isExact
    ? drop > 0 || (loss > 0 && !isDecisive(played.value))
    : isLarge || (drop >= SLIP && loss >= mind.tolerance);
  if (!isMistake) return judgement;

  const mistake: Mistake = {
    better: position.nameOf(better.move),
    reason: mind.blame(position, played, better),
    weight: drop >= BLUNDER ? 'blunder' : 'slip',
    isExact,
  };
  return { ...judgement, mistake };
}

/** An estimate on the scale of results, where it never quite reaches 1 or -1. */
export function leaning(value: number, tolerance: number): number {
  return value / (Math.abs(value) + 3 * tolerance);
}

function weigh(position: Position, nodes: number, among: readonly number[]): Weighed {
  const { moves, isExact } = alphaBeta(position, { nodes, among });
  return { ...moves[0], isExact };
}

/** Estimates can only be compared if they look equally far ahead, so these come from one search. */
function compare(position: Position, nodes: number, move: number, best: Weighed): Weighed[] {
  if (best.isExact) return [weigh(position, nodes, [move]), best];
  const among = [move, best.move];
  const { moves } = alphaBeta(position, { nodes, among, margin: Infinity });
  return among.map((wanted) => {
    const { value } = moves.find((rated) => rated.move === wanted) ?? moves[0];
    return { move: wanted, value, isExact: isDecisive(value) };
  });
}
