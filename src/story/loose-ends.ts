import type { Remark } from './parse.ts';
import { as, findAll, knotOf, lineOf, type Nodes, type Tree } from './tree.ts';

const LOOSE_END = 'Apparent loose end';
const COUNTING = ['TURNS_SINCE', 'READ_COUNT'];

/**
 * Tells whether a warning is of a loose end that would stop play. An aside or a thread may run out,
 * but not a tunnel, nor a knot that the main flow leads to.
 */
export function stopsPlay(tree: Tree): (remark: Remark) => boolean {
  const diverts = findAll(tree, 'Divert').filter((divert) => !onlyCounts(divert));
  const divertsIn = new Map<string, Nodes['Divert'][]>();
  const mustEnd = new Set<string>();
  for (const divert of diverts) {
    const knot = knotOf(divert);
    if (!divertsIn.has(knot)) divertsIn.set(knot, []);
    divertsIn.get(knot)?.push(divert);
    if (divert.isTunnel) mustEnd.add(targetOf(divert));
  }
  const reached = new Set(['']);
  for (const knot of reached) {
    for (const divert of divertsIn.get(knot) ?? []) {
      reached.add(targetOf(divert));
      if (!divert.isThread) mustEnd.add(targetOf(divert));
    }
  }

  const knots = findAll(tree, 'Knot');
  return ({ line = 0, message }) => {
    if (!message.startsWith(LOOSE_END)) return false;
    return mustEnd.has(knots.findLast((knot) => (lineOf(knot) ?? 0) <= line)?.name ?? '');
  };
}

function targetOf(divert: Nodes['Divert']): string {
  return divert.target?.firstComponent ?? '';
}

/** As in `TURNS_SINCE(-> knot)`. */
function onlyCounts(divert: Nodes['Divert']): boolean {
  return divert.ancestry.some((node) => COUNTING.includes(as(node, 'FunctionCall')?.name ?? ''));
}
