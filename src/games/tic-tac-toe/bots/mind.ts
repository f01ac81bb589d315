import { type Mind, type Reason, think } from 'gridwright/board';
import { randomBelow, randomFraction, randomPick } from 'gridwright/math';
import { legalMoves, monteCarlo } from 'gridwright/search';
import type { TicTacToe } from '../rules/rules.ts';
import { hasLine } from '../rules/state.ts';

type Praise = 'wins' | 'forks' | 'blocks' | 'forces-win' | 'holds-draw' | 'resists';
type Blame = 'missed-win' | 'missed-block' | 'missed-fork' | 'allowed-fork' | 'let-win-go';

/** The free cells that would give a player three in a row. */
function threatsOf(position: TicTacToe, player: number): number[] {
  return legalMoves(position).filter((cell) => hasLine(position.marks[player] | (1 << cell)));
}

function after<Result>(position: TicTacToe, cell: number, look: () => Result): Result {
  position.play(cell);
  const result = look();
  position.undo(cell);
  return result;
}

/** A move that makes two threats, and leaves the other player no line of their own. */
function isFork(position: TicTacToe, cell: number): boolean {
  const player = position.toMove;
  return after(
    position,
    cell,
    () => threatsOf(position, player).length > 1 && threatsOf(position, 1 - player).length === 0,
  );
}

export const mind: Mind<TicTacToe, Praise | Blame> = {
  strengths: {
    // Like a child, it sees its own lines sooner than the other's.
    easy(position, random) {
      const [wins, blocks] = [0, 1].map((side) => threatsOf(position, position.toMove ^ side));
      if (wins.length > 0 && randomFraction(random) < 0.8) return randomPick(random, wins);
      if (blocks.length > 0 && randomFraction(random) < 0.4) return randomPick(random, blocks);
      return randomPick(random, legalMoves(position));
    },
    medium: (position, random, nodes) => think(position, random, { depth: 2, nodes }),
    hard(position, random, nodes = 200) {
      const [urgent] = [0, 1].flatMap((side) => threatsOf(position, position.toMove ^ side));
      const seed = randomBelow(random, 1 << 30);
      return urgent ?? monteCarlo(position, { nodes, seed }).moves[0].move;
    },
    best: (position, random, nodes) => think(position, random, { nodes }),
  },
  nodes: () => Infinity,
  tolerance: 1,

  praise(position, { move, value }): Reason<Praise> {
    if (threatsOf(position, position.toMove).includes(move)) return { kind: 'wins' };
    if (isFork(position, move)) return { kind: 'forks' };
    if (threatsOf(position, 1 - position.toMove).includes(move)) return { kind: 'blocks' };
    return { kind: value > 0 ? 'forces-win' : value === 0 ? 'holds-draw' : 'resists' };
  },

  blame(position, played, better): Reason<Blame> {
    const { toMove } = position;
    if (threatsOf(position, toMove).includes(better.move)) return { kind: 'missed-win' };
    if (threatsOf(position, 1 - toMove).includes(better.move)) return { kind: 'missed-block' };
    if (isFork(position, better.move)) return { kind: 'missed-fork' };
    // Nothing but a fork wins this game against a player who blocks.
    return { kind: played.value < 0 ? 'allowed-fork' : 'let-win-go' };
  },
};
