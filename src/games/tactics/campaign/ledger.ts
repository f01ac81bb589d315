import * as z from 'zod/mini';
import type { Direction } from '../pack/directions.ts';

/** A story that goes round in circles must not grow its save for ever. */
const MOST_ENTRIES = 400;
const ASIDE = '== (aside)';

export const ledgerSchema = z.object({ done: z.array(z.string()), due: z.array(z.string()) });

/**
 * What the story has done for good, among marks of the scenes that did it. When an edit makes it go
 * back to a scene's start, all since then is `due` to come again, and is passed over when it does.
 */
export type Ledger = Readonly<z.infer<typeof ledgerSchema>>;

export const EMPTY_LEDGER: Ledger = { done: [], due: [] };

export function withScene(ledger: Ledger, scene: string): Ledger {
  return withEntry(ledger, `== ${scene}`);
}

export function withAside(ledger: Ledger): Ledger {
  return withEntry(ledger, ASIDE);
}

/** An aside that has ended is never played again, so what it did cannot come twice. */
export function afterAside(ledger: Ledger): Ledger {
  const start = ledger.done.lastIndexOf(ASIDE);
  return start < 0 ? ledger : { ...ledger, done: ledger.done.slice(0, start) };
}

export function withDone(ledger: Ledger, direction: Direction): Ledger {
  const entry = entryOf(direction);
  if (entry === undefined) return ledger;
  // Past a battle that was really fought, the story has caught up with where it was.
  return withEntry(direction.verb === 'battle' ? { ...ledger, due: [] } : ledger, entry);
}

/** The ledger with a direction passed over, if that one was done before. */
export function passingOver(ledger: Ledger, direction: Direction): Ledger | undefined {
  const at = ledger.due.indexOf(entryOf(direction) ?? '');
  return at < 0
    ? undefined
    : withEntry({ ...ledger, due: ledger.due.toSpliced(at, 1) }, ledger.due[at]);
}

export function restartedAt({ done, due }: Ledger, scene: string | undefined): Ledger {
  const kept = done.lastIndexOf(`== ${scene}`) + 1;
  const undone = done.slice(kept).filter((entry) => !entry.startsWith('=='));
  return { done: done.slice(0, kept), due: [...undone, ...due] };
}

function withEntry(ledger: Ledger, entry: string): Ledger {
  return { ...ledger, done: [...ledger.done, entry].slice(-MOST_ENTRIES) };
}

/** Only the verb and its subject count, so that a direction whose details were edited is still known. */
function entryOf(direction: Direction): string | undefined {
  switch (direction.verb) {
    case 'battle':
      return `battle ${direction.id}`;
    case 'join':
    case 'leave':
      return `${direction.verb} ${direction.unit}`;
    case 'give':
      return `give ${direction.thing}`;
    case 'place':
      return `place ${direction.arrival.unit}`;
    default:
      return undefined;
  }
}
