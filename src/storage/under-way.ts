import * as z from 'zod/mini';
import { checked, type Game, type Play, recordSave, resumeSave } from '../core/index.ts';
import type { Slot, Store } from './store.ts';

const envelope = z.object({ version: z.literal(1), savedAt: z.number(), save: z.unknown() });

/** A state so large that saving it takes longer is saved less often. */
const MOST_SAVING_MS_A_SECOND = 50;

/** Names a play under way. Each level and mode has its own, so starting one never wipes another. */
export interface UnderWay {
  readonly level: string;
  readonly mode: string;
}

/** A pack's plays under way, the latest first. It needs no game loaded. */
export async function listUnderWay(store: Store, pack: string): Promise<UnderWay[]> {
  const found: (UnderWay & { savedAt: number })[] = [];
  for (const key of await store.keys([pack, 'under-way'])) {
    const [, , level, mode] = key;
    const savedAt = await store.peek(key, (stored) => checked(envelope, stored).savedAt);
    if (savedAt !== undefined) found.push({ level, mode, savedAt });
  }
  return found.sort((a, b) => b.savedAt - a.savedAt).map(({ level, mode }) => ({ level, mode }));
}

/** The slot for one level and mode, with the play that it holds, resumed. */
export function openUnderWay<Data, Setup, State, Command, Event>(
  store: Store,
  pack: string,
  game: Game<Data, Setup, State, Command, Event>,
  { level, mode }: UnderWay,
): Promise<Slot<Play<Data, Setup, State, Command, Event>>> {
  return store.slot([pack, 'under-way', level, mode], (stored) =>
    resumeSave(game, checked(envelope, stored).save, 'save'),
  );
}

/**
 * Keeps a play in its slot: every second, when the page is hidden, and a last time when `signal`
 * aborts. A play that is over is cleared. One that stands still is not written, so a tab left open
 * never overwrites a tab in use. `onElsewhere` hears that another tab has saved to the same slot.
 */
export function keepSaved(
  play: Play,
  slot: Slot<unknown>,
  signal: AbortSignal,
  onElsewhere?: () => void,
): void {
  const tabs = new BroadcastChannel(`gridwright ${slot.address}`);
  let saved = play.match.revision;
  let rest = 0;

  function save(): void {
    if (play.match.revision === saved) return;
    saved = play.match.revision;
    const began = performance.now();
    if (play.match.outcome) slot.clear();
    else slot.write({ version: 1, savedAt: Date.now(), save: recordSave(play) });
    tabs.postMessage('saved');
    rest = Math.floor((performance.now() - began) / MOST_SAVING_MS_A_SECOND);
  }

  tabs.onmessage = () => {
    saved = play.match.revision;
    onElsewhere?.();
  };
  const timer = setInterval(() => rest-- > 0 || save(), 1000);
  document.addEventListener('visibilitychange', save, { signal });
  window.addEventListener('pagehide', save, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    save();
    tabs.close();
  });
}
