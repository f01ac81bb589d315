import { addressOf, type Store } from '../store.ts';
import { channelOf } from '../under-way.ts';

/** All that a key holds, whether it can be read or not. Its last place is the one in use. */
export interface StoredRecord {
  readonly key: readonly string[];
  readonly places: readonly unknown[];
}

/** Records, and the changes to them that are yet to be stored. */
export class Records {
  /** By address. `undefined` removes one. */
  readonly writes = new Map<string, unknown>();
  readonly #byKey = new Map<string, { key: readonly string[]; places: unknown[] }>();

  constructor(stored: Iterable<[address: string, value: unknown]>) {
    const byPlace = [...stored].flatMap(([address, value]) => {
      const parts = partsOf(address);
      return parts ? [{ ...parts, value }] : [];
    });
    for (const { key, place, value } of byPlace.sort((a, b) => a.place - b.place)) {
      const places = this.#placesFor(key);
      while (places.length < place) places.push(null);
      places.push(value ?? null);
    }
  }

  get all(): StoredRecord[] {
    return [...this.#byKey.values()].filter(({ places }) => places.length > 0);
  }

  placesOf(key: readonly string[]): readonly unknown[] {
    return this.#byKey.get(JSON.stringify(key))?.places ?? [];
  }

  /** Writes as a slot would: to the last place, or after it if `read` refuses what is there. */
  put(key: readonly string[], value: unknown, read: (stored: unknown) => unknown): void {
    const places = this.#placesFor(key);
    const last = places.at(-1);
    if (last === null || readable(read, last) !== undefined) places.pop();
    this.append(key, value);
  }

  append(key: readonly string[], value: unknown): void {
    this.writes.set(addressOf(key, this.#placesFor(key).push(value) - 1), value);
  }

  /** Empties a place. Only the last can go altogether, as a slot looks no further than a gap. */
  empty(key: readonly string[], place: number): void {
    this.#placesFor(key)[place] = null;
    this.writes.set(addressOf(key, place), null);
  }

  removeLast(key: readonly string[]): void {
    const places = this.#placesFor(key);
    places.pop();
    this.writes.set(addressOf(key, places.length), undefined);
  }

  #placesFor(key: readonly string[]): unknown[] {
    const name = JSON.stringify(key);
    const record = this.#byKey.get(name) ?? { key, places: [] };
    this.#byKey.set(name, record);
    return record.places;
  }
}

/** What `read` makes of a value, unless that is cleared, damaged or newer. */
export function readable<Value>(
  read: (stored: unknown) => Value,
  stored: unknown,
): Value | undefined {
  try {
    return stored == null ? undefined : read(stored);
  } catch {
    return undefined;
  }
}

type Wanted = (key: readonly string[]) => boolean;

/** What came of a look at all the records. With `blocked`, a change lasts only as long as the page. */
export type Revised<Result> =
  | { readonly result: Result; readonly trouble?: 'blocked' }
  | { readonly result?: undefined; readonly trouble: 'full' | 'unreadable' };

/** Shows `revise` the records with `wanted` keys, and stores all its changes or none. */
export async function reviseRecords<Result>(
  store: Store,
  wanted: Wanted,
  revise: (records: Records) => Result,
): Promise<Revised<Result>> {
  const { connection, unsaved } = store;
  let trouble: 'unreadable' | 'full' = 'unreadable';
  try {
    const done = await connection.transact('readwrite', async ({ store: table }) => {
      const addresses = (await table.getAllKeys()).map(String).filter(isAddressOf(wanted));
      const stored = await Promise.all(
        addresses.map(async (address) => [address, await table.get(address)] as const),
      );
      const records = recordsSeenBy(store, wanted, new Map(stored));
      const result = revise(records);
      const outdated = [...records.writes.keys()].map((at) => [at, unsaved.at(at)] as const);
      trouble = 'full';
      for (const [address, value] of records.writes) {
        (value === undefined ? table.delete(address) : table.put(value, address)).catch(() => {});
      }
      return { result, outdated };
    });
    if (done) {
      for (const [address, changes] of done.result.outdated) {
        unsaved.forget(address, changes);
        tellOtherTabs(address);
      }
      return { result: done.result.result };
    }
  } catch {
    return { trouble };
  }
  const records = recordsSeenBy(store, wanted);
  const result = revise(records);
  for (const [address, value] of records.writes) unsaved.replace(address, value);
  return { result, trouble: 'blocked' };
}

/** The records with `wanted` keys. If the database does not answer, those that are in memory. */
export async function recordsToExport(
  store: Store,
  wanted: Wanted,
): Promise<{ records: StoredRecord[]; isFromMemory: boolean }> {
  const { result, trouble } = await reviseRecords(store, wanted, ({ all }) => all);
  return { records: result ?? recordsSeenBy(store, wanted).all, isFromMemory: !!trouble };
}

function recordsSeenBy({ unsaved }: Store, wanted: Wanted, stored = new Map<string, unknown>()) {
  for (const address of unsaved.addresses.filter(isAddressOf(wanted))) {
    const value = unsaved.over(address, stored.get(address));
    if (value === undefined) stored.delete(address);
    else stored.set(address, value);
  }
  return new Records(stored);
}

const isAddressOf = (wanted: Wanted) => (address: string) => wanted(partsOf(address)?.key ?? []);

/** One that is playing there would write over the change. */
function tellOtherTabs(address: string): void {
  const tabs = channelOf(address);
  tabs.postMessage('saved');
  tabs.close();
}

function partsOf(address: string): { key: string[]; place: number } | undefined {
  const parts = readable((text) => JSON.parse(String(text)), address);
  if (!Array.isArray(parts)) return undefined;
  const place = parts.pop();
  const isKey = parts.length > 0 && parts.every((part) => typeof part === 'string');
  return isKey && Number.isInteger(place) ? { key: parts, place } : undefined;
}
