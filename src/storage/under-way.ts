import * as z from 'zod/mini';
import { checked, type Play, recordSave } from '../core/index.ts';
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

/** Something under way that is kept saved: a play, or a campaign with a play in it. */
export interface Saveable {
  /** Changes whenever it does. */
  readonly revision: number;
  /** JSON, or nothing once there is no more to go on with. */
  record(): unknown;
}

/** The slot for one level and mode, with what `resume` makes of the record that it holds. */
export function openUnderWay<Resumed>(
  store: Store,
  pack: string,
  { level, mode }: UnderWay,
  resume: (record: unknown) => Resumed,
): Promise<Slot<Resumed>> {
  return store.slot([pack, 'under-way', level, mode], (stored) =>
    resume(checked(envelope, stored).save),
  );
}

/** A play by itself, which `resumeSave` reads back. One that is over is not kept. */
export function savingOf(play: Play): Saveable {
  return {
    get revision() {
      return play.match.revision;
    },
    record: () => (play.match.outcome ? undefined : recordSave(play)),
  };
}

/**
 * Keeps something in its slot: every second, when the page is hidden, whenever the function that
 * comes back is called, and a last time when `signal` aborts. What stands still is not written, so
 * a tab left open never overwrites a tab in use. `onElsewhere` hears that another tab has saved to
 * the same slot.
 */
export function keepSaved(
  thing: Saveable,
  slot: Slot<unknown>,
  signal: AbortSignal,
  onElsewhere?: () => void,
): (options?: { isForced?: boolean }) => void {
  const tabs = new BroadcastChannel(`gridwright ${slot.address}`);
  let saved = thing.revision;
  let rest = 0;
  let isClosed = false;

  function save({ isForced = false } = {}): void {
    if ((thing.revision === saved && !isForced) || isClosed) return;
    saved = thing.revision;
    const began = performance.now();
    const record = thing.record();
    if (record === undefined) slot.clear();
    else slot.write({ version: 1, savedAt: Date.now(), save: record });
    tabs.postMessage('saved');
    rest = Math.floor((performance.now() - began) / MOST_SAVING_MS_A_SECOND);
  }

  tabs.onmessage = () => {
    saved = thing.revision;
    onElsewhere?.();
  };
  const timer = setInterval(() => rest-- > 0 || save(), 1000);
  document.addEventListener('visibilitychange', () => save(), { signal });
  window.addEventListener('pagehide', () => save(), { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    save();
    isClosed = true;
    tabs.close();
  });
  return save;
}
