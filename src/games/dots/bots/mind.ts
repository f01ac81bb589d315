import { type Chooser, type Mind, think } from 'gridwright/board';
import { type Random, randomFraction, randomPick } from 'gridwright/math';
import { legalMoves } from 'gridwright/search';
import type { Dots } from '../rules/position.ts';
import { type Blame, blame, type Praise, praise } from './explain.ts';
import { giveawayOf, takesBox } from './giveaway.ts';

/** With more safe lines than this no search sees their end, so one move ahead tells as much. */
const FAR_FROM_THE_END = 26;
const NODES_IN_THE_OPENING = 2000;

export const BEST_NODES = 600_000;

function safeLinesOf(position: Dots): number {
  return position.theory.safeLines(new Int32Array(position.mostMoves), 0);
}

/** The part of a budget that is worth spending here. */
function worthSpending(position: Dots, nodes: number): number {
  return safeLinesOf(position) > FAR_FROM_THE_END ? Math.min(nodes, NODES_IN_THE_OPENING) : nodes;
}

function searching(usualNodes: number): Chooser<Dots> {
  return (position, random, nodes = usualNodes) =>
    think(position, random, { nodes: worthSpending(position, nodes) });
}

/** Takes every box, and gives away as few as it can. */
function greedy(position: Dots, random: Random): number {
  const { paper } = position;
  const lines = legalMoves(position);
  const costs = lines.map((line) => (takesBox(paper, line) ? -1 : giveawayOf(paper, line)));
  const least = Math.min(...costs);
  return randomPick(
    random,
    lines.filter((_, at) => costs[at] === least),
  );
}

/** It now and then overlooks a box or a third side, and never counts a chain before it opens it. */
function careless(position: Dots, random: Random): number {
  const { paper } = position;
  const lines = legalMoves(position);
  const takings = lines.filter((line) => takesBox(paper, line));
  const safe = lines.filter((line) => paper.isSafe(line));
  if (takings.length > 0 && randomFraction(random) < 0.9) return randomPick(random, takings);
  return randomPick(random, safe.length > 0 && randomFraction(random) < 0.75 ? safe : lines);
}

export const mind: Mind<Dots, Praise | Blame> = {
  strengths: { easy: careless, medium: greedy, hard: searching(2000), best: searching(BEST_NODES) },
  nodes: (position) => worthSpending(position, BEST_NODES),
  // The table nearly doubles with each safe line; this reckons with much less.
  leastMemory: (position) => 16 * (1 << Math.min(30, Math.floor(0.6 * safeLinesOf(position)))),
  tolerance: 1,
  praise,
  blame,
};
