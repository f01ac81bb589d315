import { type Mind, think } from 'gridwright/board';
import { randomFraction, randomPick } from 'gridwright/math';
import { legalMoves } from 'gridwright/search';
import { MAN } from '../rules/estimate.ts';
import type { Checkers } from '../rules/position.ts';
import { type Blame, blame, type Praise, praise } from './explain.ts';

const BEST_NODES = 400_000;

export const mind: Mind<Checkers, Praise | Blame> = {
  strengths: {
    // Half the time it forgets to ask what the other player could jump.
    easy: (position, random, nodes) =>
      randomFraction(random) < 0.5
        ? randomPick(random, legalMoves(position))
        : think(position, random, { depth: 1, margin: MAN / 4, nodes }),
    medium: (position, random, nodes) =>
      think(position, random, { depth: 2, margin: MAN / 8, nodes }),
    hard: (position, random, nodes = 5000) => think(position, random, { margin: 2, nodes }),
    best: (position, random, nodes = BEST_NODES) => think(position, random, { nodes }),
  },
  nodes: () => BEST_NODES,
  tolerance: 35,
  praise,
  blame,
};
