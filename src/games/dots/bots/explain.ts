import type { Reason, Weighed } from 'gridwright/board';
import { legalMoves } from 'gridwright/search';
import { Chains, LONG } from '../rules/chains.ts';
import type { Paper } from '../rules/paper.ts';
import type { Dots } from '../rules/position.ts';
import { giveawayOf, haulOf, takesBox } from './giveaway.ts';

export type Praise =
  'takes' | 'safe' | 'safe-and-wins' | 'keeps-control' | 'sacrifices' | 'least-harm';
export type Blame =
  | 'gave-up-control'
  | 'missed-control'
  | 'left-boxes'
  | 'took-in-wrong-order'
  | 'missed-sacrifice'
  | 'lost-control'
  | 'opened-loop'
  | 'opened-chain'
  | 'gave-boxes'
  | 'offered-end'
  | 'wrong-gift';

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
  if (deed.kind === 'leaves') return { kind: 'keeps-control', values };
  const hasSafeLine = legalMoves(position).some((line) => paper.isSafe(line));
  return { kind: hasSafeLine ? 'sacrifices' : 'least-harm', values };
}

export function blame({ paper }: Dots, played: Weighed, better: Weighed): Reason<Blame> {
  const [did, could] = [played, better].map(({ move }) => deedOf(paper, move));
  const loss = better.value - played.value;
  const because = (kind: Blame, count = 0) => ({ kind, values: { count, loss } });

  if (could.kind === 'leaves') {
    return because(did.kind === 'takes' ? 'gave-up-control' : 'missed-control', could.count);
  }
  if (did.kind === 'leaves') return because('left-boxes', haulOf(paper));
  if (did.kind === 'takes') return because('took-in-wrong-order');
  if (!('count' in did)) {
    return 'count' in could ? because('missed-sacrifice', could.count) : because('lost-control');
  }
  if (did.kind !== 'gives') {
    return because(did.kind === 'opens-loop' ? 'opened-loop' : 'opened-chain', did.count);
  }
  if (!('count' in could)) return because('gave-boxes', did.count);
  return because(
    did.count === 2 && isAtEnd(paper, played.move) ? 'offered-end' : 'wrong-gift',
    did.count,
  );
}

/** A pair that is opened at its end, and not in its middle, can be handed back. */
function isAtEnd({ freeSides, lattice }: Paper, line: number): boolean {
  return freeSides[lattice.boxesOf[2 * line]] !== freeSides[lattice.boxesOf[2 * line + 1]];
}
