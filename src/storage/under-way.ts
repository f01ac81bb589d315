import * as z from 'zod/mini';
import { type Play, recordSave, versioned } from '../core/index.ts';
import { holdEnd, recallEnd } from './ended.ts';
import { askToPersist } from './persist.ts';
import type { Store } from './store.ts';

export const UNDER_WAY = versioned(
  { noun: 'play under way', version: 1 },
  z.object({ savedAt: z.number(), save: z.unknown() }),
);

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
    const savedAt = await store.peek(key, (stored) => UNDER_WAY.read(stored).savedAt);
    if (savedAt !== undefined) found.push({ level, mode, savedAt });
  }
  return found.sort((a, b) => b.savedAt - a.savedAt).map(({ level, mode }) => ({ level, mode }));
}

/** Something under way that is kept saved: a play, or a campaign with a play in it. */
export interface Saveable {
  /** Changes whenever it does. */
  revision(): number;
  /** JSON, or nothing once there is no more to go on with. */
  record(): unknown;
  /**
   * Stores what its end has earned, and says whether that worked. Until then the last save stays,
   * so a browser that dies in between has one or the other.
   */
  keepScore?(): Promise<boolean> | undefined;
  /** JSON of how it ended. It is no play under way, but a reload of the tab finds it again. */
  recordEnd?(): unknown;
}

/** Where the play of one level and mode is kept. `keepSaved` writes to it. */
export interface UnderWaySlot<Resumed = unknown> extends UnderWay {
  /** What was there when the slot was opened. */
  readonly found: Resumed | undefined;
  /** Gives up the saved play. */
  clear(): void;
  /** @internal The same in every tab. */
  readonly address: string;
  /** @internal Says whether the store has taken it. */
  write(stored: unknown): Promise<boolean>;
  /** @internal Its play has been left. */
  leave(): void;
}

const openPlays = new WeakMap<Store, readonly string[]>();

/** The key of the play that was opened last, until it is left. */
export const openPlayOf = (store: Store) => openPlays.get(store);

/**
 * The slot for one level and mode, with what `resume` makes of the record that it holds. If `resume`
 * throws, the record is left untouched and the player is told.
 */
export async function openUnderWay<Resumed>(
  store: Store,
  pack: string,
  { level, mode }: UnderWay,
  resume: (record: unknown) => Resumed,
): Promise<UnderWaySlot<Resumed>> {
  const read = (stored: unknown) => resume(UNDER_WAY.read(stored).save);
  const key = [pack, 'under-way', level, mode];
  const slot = await store.rawSlot(key, read);
  const { address, found } = slot;
  function write(stored: unknown): Promise<boolean> {
    const now = Date.now();
    // If this fails, what another tab saves afterwards counts, and not what is left in memory here.
    return slot.write(stored, (other) => Object(other).savedAt > now);
  }
  openPlays.set(store, key);
  return {
    ...{ level, mode, address, write },
    clear: () => void write(null),
    found: found ?? recallEnd(address, read),
    leave: () => void (openPlays.get(store) === key && openPlays.delete(store)),
  };
}

/** A play by itself, which `resumeSave` reads back. One that is over is not kept. */
export function savingOf(play: Play): Saveable {
  return {
    revision: () => play.match.revision,
    record: () => (play.match.outcome ? undefined : recordSave(play)),
  };
}

const SAVE_NOW = 'gridwright:save';

/** Has whatever the page keeps saved write now, and not at its next second. */
export function askToSave(): void {
  window.dispatchEvent(new Event(SAVE_NOW));
}

/**
 * Keeps something in its slot: every second, when the page is hidden, whenever the function that
 * comes back is called, and a last time when `signal` aborts. What stands still is not written, so
 * a tab left open never overwrites a tab in use. `onElsewhere` hears that another tab has saved to
 * the same slot: stop the play, and show `SavedElsewhere`, or the two overwrite each other.
 */
export function keepSaved(
  thing: Saveable,
  slot: UnderWaySlot,
  signal: AbortSignal,
  onElsewhere: () => void,
): (options?: { isForced?: boolean }) => void {
  askToPersist();
  const tabs = channelOf(slot.address);
  let saved = thing.revision();
  /** By this tab or another. */
  let saves = 0;
  let hasFailed = false;
  let isClosed = false;

  function save({ isForced = false } = {}): void {
    if ((thing.revision() === saved && !isForced) || isClosed) return;
    saved = thing.revision();
    saves++;
    hasFailed = false;
    const record = wrap(thing.record());
    holdEnd(slot.address, record ? undefined : wrap(thing.recordEnd?.()));
    if (record) void write(record, saves);
    else end(saves);
    tabs.postMessage('saved');
  }

  async function write(record: unknown, count: number): Promise<void> {
    const isTaken = await slot.write(record);
    if (saves === count) hasFailed = !isTaken;
  }

  function end(ending: number): void {
    const scoring = thing.keepScore?.();
    if (!scoring) slot.clear();
    // Play may have gone on from an earlier moment in the meantime.
    else void scoring.then((isKept) => isKept && saves === ending && slot.clear());
  }

  tabs.onmessage = () => {
    saved = thing.revision();
    saves++;
    hasFailed = false;
    onElsewhere();
  };
  const timer = setInterval(() => save(), 1000);
  // A write that failed is not tried each second, as every try stops the same play in other tabs.
  const settle = () => save({ isForced: hasFailed });
  document.addEventListener('visibilitychange', settle, { signal });
  // A busy Chromium may drop a write that starts as late as `pagehide`, but phones send nothing earlier.
  for (const occasion of ['beforeunload', 'pagehide', SAVE_NOW]) {
    window.addEventListener(occasion, settle, { signal });
  }
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    settle();
    holdEnd(slot.address, undefined);
    isClosed = true;
    tabs.close();
    slot.leave();
  });
  return save;
}

/** Where tabs tell each other that they have written to a slot. */
export function channelOf(address: string): BroadcastChannel {
  return new BroadcastChannel(`gridwright ${address}`);
}

function wrap(save: unknown) {
  return save === undefined ? undefined : UNDER_WAY.stamp({ savedAt: Date.now(), save });
}
