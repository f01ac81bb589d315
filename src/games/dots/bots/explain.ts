import type { Reason, Weighed } from 'gridwright/board';
import { alphaBeta, legalMoves } from 'gridwright/search';
import { Chains, LONG } from '../rules/chains.ts';
import type { Paper } from '../rules/paper.ts';
import type { Dots } from '../rules/position.ts';
import { forcesOpening, giveawayOf, haulOf, takesBox } from './giveaway.ts';

export type Praise =
  'takes' | 'safe' | 'safe-and-wins' | 'keeps-control' | 'declines' | 'sacrifices' | 'least-harm';
export type Blame =
  | 'gave-up-control'
  | 'missed-control'
  | 'missed-decline'
  | 'left-boxes'
  | 'took-in-wrong-order'
  | 'missed-sacrifice'
  | 'lost-control'
  | 'worse-chains'
  | 'opened-loop'
  | 'opened-chain'
  | 'gave-boxes'
  | 'offered-end'
  | 'wrong-gift';

const NODES_A_MOVE = 200_000;

/** What a line does, as a player would say it. */
type Deed =
  | { readonly kind: 'takes' | 'safe' }
  /** `count` is how many boxes the other player can then take. */
  | { readonly kind: 'leaves' | 'gives' | 'opens-chain' | 'opens-loop'; readonly count: number };

function deedOf(paper: Paper, line: number): Deed {
  if (takesBox(paper, line)) return { kind: 'takes' };
  const count = giveawayOf(paper, line);
  if (paper.takeable > 0) return { kind: 'leaves', count };
  if (count === 0) return { kind: 'safe' };
  if (count < LONG) return { kind: 'gives', count };
  const { runOf, isLoop } = new Chains(paper).find();
  const [box, other] = paper.lattice.boxesOf.subarray(2 * line, 2 * line + 2);
  return { kind: isLoop[(runOf[box] || runOf[other]) - 1] ? 'opens-loop' : 'opens-chain', count };
}

export function praise(position: Dots, { move, value, isExact }: Weighed): Reason<Praise> {
  const { paper } = position;
  const deed = deedOf(paper, move);
  if (deed.kind === 'takes') return { kind: 'takes' };
  if (!('count' in deed)) {
    const margin = value + position.lead;
    return isExact && margin > 0 ? { kind: 'safe-and-wins', values: { margin } } : { kind: 'safe' };
  }
  const values = { count: deed.count };
  if (deed.kind === 'leaves')
    return { kind: forcesOpening(paper, move) ? 'keeps-control' : 'declines', values };
  const hasSafeLine = legalMoves(position).some((line) => paper.isSafe(line));
  return { kind: hasSafeLine ? 'sacrifices' : 'least-harm', values };
}

export function blame(position: Dots, played: Weighed, better: Weighed): Reason<Blame> {
  const { paper } = position;
  const [did, could] = [played, better].map(({ move }) => deedOf(paper, move));
  const loss = better.value - played.value;
  const because = (kind: Blame, count = 0) => ({ kind, values: { count, loss } });

  if (could.kind === 'leaves') {
    if (!forcesOpening(paper, better.move)) return because('missed-decline', could.count);
    return because(did.kind === 'takes' ? 'gave-up-control' : 'missed-control', could.count);
  }
  if (did.kind === 'leaves') return because('left-boxes', haulOf(paper));
  if (did.kind === 'takes') return because('took-in-wrong-order');
  if (!('count' in did)) {
    if ('count' in could) return because('missed-sacrifice', could.count);
    const mustOpen = ({ move }: Weighed) => openerAfter(position, move) === position.toMove;
    const losesControl = played.isExact && mustOpen(played) && !mustOpen(better);
    return because(losesControl ? 'lost-control' : 'worse-chains');
  }
  if (did.kind !== 'gives') {
    return because(did.kind === 'opens-loop' ? 'opened-loop' : 'opened-chain', did.count);
  }
  if (!('count' in could)) return because('gave-boxes', did.count);
  const isEndOfPair = did.count === 2 && isMiddleOfPair(paper, better.move, played.move);
  return because(isEndOfPair ? 'offered-end' : 'wrong-gift', did.count);
}

/** Whether a line lies between the two boxes of the pair that another line opens. */
function isMiddleOfPair(paper: Paper, middle: number, other: number): boolean {
  const [one, two] = paper.lattice.boxesOf.subarray(2 * middle, 2 * middle + 2);
  return (
    paper.freeSides[one] === 2 &&
    paper.freeSides[two] === 2 &&
    [one, two].some((box) => paper.freeSideOf(box, middle) === other)
  );
}

/** Who opens the first long chain or loop, if both play on well from a line. */
function openerAfter(position: Dots, line: number): number | undefined {
  if (deedOf(position.paper, line).kind.startsWith('opens')) return position.toMove;
  position.play(line);
  const [next] = alphaBeta(position, { nodes: NODES_A_MOVE }).moves;
  const opener = next && openerAfter(position, next.move);
  position.undo(line);
  return opener;
}
