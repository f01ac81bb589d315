import { type IDBPDatabase, openDB } from 'idb';

/** What the player should be told. Play goes on after each. */
export type Trouble = 'blocked' | 'full' | 'unreadable';

/** Turns a stored value into a checked one, and throws if it is damaged or of a newer version. */
export type Reader<Value> = (stored: unknown) => Value;

/** One stored value. */
export interface Slot<Value> {
  /** @internal The same in every tab. */
  readonly address: string;
  /** What was there when the slot was opened. */
  readonly found: Value | undefined;
  /** @internal What can be read again in places that an older version had to leave behind. */
  readonly earlier: readonly Value[];
  /** Replaces it. There is no read first, so the write survives a closing page. */
  write(stored: unknown): void;
  /** Empties it, in the same way. */
  clear(): void;
  /**
   * Changes whatever is there by now, in one step, so that two tabs lose nothing of each other's.
   * Says whether the store has taken it.
   */
  update(change: (value: Value | undefined) => unknown): Promise<boolean>;
}

export const RECORDS = 'records';
const UNREADABLE = Symbol('unreadable');

/** Where each store keeps its records, for `backup/records.ts`, which a page fetches only when it needs it. */
export const backings = new WeakMap<
  Store,
  { database?: IDBPDatabase; memory: Map<string, unknown> }
>();

/**
 * Values by key, in IndexedDB, or in memory where that is blocked. No method rejects.
 *
 * A value that cannot be read is never touched: the key's slot moves on to the next place,
 * `[...key, 1]`, so a newer version or a repair still finds it. The last place in use is the slot.
 */
export class Store {
  readonly #database: IDBPDatabase | undefined;
  readonly #memory = new Map<string, unknown>();
  readonly #tell: (trouble: Trouble) => void;
  readonly #told = new Set<Trouble>();

  /** `tell` hears of each kind of trouble once. `name` is the database's. */
  static async open(tell: (trouble: Trouble) => void, name = 'gridwright'): Promise<Store> {
    try {
      const database = await openDB(name, 1, {
        upgrade: (fresh) => fresh.createObjectStore(RECORDS),
      });
      return new Store(database, tell);
    } catch {
      tell('blocked');
      return new Store(undefined, tell);
    }
  }

  private constructor(database: IDBPDatabase | undefined, tell: (trouble: Trouble) => void) {
    this.#database = database;
    this.#tell = tell;
    backings.set(this, { database, memory: this.#memory });
  }

  /** Opens the value under a key, which should start with the game's id. */
  async slot<Value>(key: readonly string[], read: Reader<Value>): Promise<Slot<Value>> {
    const places = await this.#places(key);
    if (!places) {
      // What cannot be looked at may be precious, so nothing is written over it.
      this.#tellOnce('blocked');
      return new Store(undefined, this.#tell).slot(key, read);
    }
    const values = places.map((stored) => tryReading(read, stored));
    const isUnreadable = values.at(-1) === UNREADABLE;
    if (isUnreadable) this.#tellOnce('unreadable');

    const place = isUnreadable ? places.length : Math.max(0, places.length - 1);
    const address = addressOf(key, place);
    const isValue = (value: (typeof values)[number]): value is Value =>
      value !== UNREADABLE && value !== undefined;
    return {
      address,
      found: values.slice(place).find(isValue),
      earlier: values.slice(0, place).filter(isValue),
      write: (stored) => void this.#put(address, stored),
      clear: () => void this.#put(address, null),
      update: (change) =>
        this.#update(address, (stored) => change(stored == null ? undefined : read(stored))),
    };
  }

  /** @internal What a key's slot would find. Nobody is told of trouble. */
  async peek<Value>(key: readonly string[], read: Reader<Value>): Promise<Value | undefined> {
    const value = tryReading(read, (await this.#places(key))?.at(-1));
    return value === UNREADABLE ? undefined : value;
  }

  /** @internal Every key in use that starts with these parts. */
  async keys(start: readonly string[]): Promise<string[][]> {
    const stored = await this.#database?.getAllKeys(RECORDS).catch(() => []);
    const prefix = `${JSON.stringify(start).slice(0, -1)},`;
    const addresses = new Set([...(stored ?? []).map(String), ...this.#memory.keys()]);
    return [...addresses]
      .filter((address) => address.startsWith(prefix) && address.endsWith(',0]'))
      .map((address) => JSON.parse(address).slice(0, -1));
  }

  /** What each of a key's places holds, or nothing if the database does not answer. */
  async #places(key: readonly string[]): Promise<unknown[] | undefined> {
    const places: unknown[] = [];
    try {
      for (;;) {
        const address = addressOf(key, places.length);
        const stored = this.#memory.has(address)
          ? this.#memory.get(address)
          : await this.#database?.get(RECORDS, address);
        if (stored === undefined) return places;
        places.push(stored);
      }
    } catch {
      return undefined;
    }
  }

  async #put(address: string, stored: unknown): Promise<void> {
    // Memory holds the value until the database does, so a full disk costs nothing until the tab closes.
    this.#memory.set(address, stored);
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction(RECORDS, 'readwrite');
      transaction.done.catch(() => {});
      const put = transaction.store.put(stored, address);
      transaction.commit();
      await Promise.all([put, transaction.done]);
      if (this.#memory.get(address) === stored) this.#memory.delete(address);
    } catch {
      this.#tellOnce('full');
    }
  }

  async #update(address: string, change: (stored: unknown) => unknown): Promise<boolean> {
    let changed: unknown;
    try {
      if (!this.#database) {
        this.#memory.set(address, change(this.#memory.get(address)));
        return true;
      }
      const transaction = this.#database.transaction(RECORDS, 'readwrite');
      transaction.done.catch(() => {});
      const stored = await transaction.store.get(address);
      changed = change(this.#memory.get(address) ?? stored);
      await Promise.all([transaction.store.put(changed, address), transaction.done]);
      this.#memory.delete(address);
      return true;
    } catch {
      if (changed !== undefined) this.#memory.set(address, changed);
      this.#tellOnce(changed === undefined ? 'unreadable' : 'full');
      return false;
    }
  }

  #tellOnce(trouble: Trouble): void {
    if (this.#told.has(trouble)) return;
    this.#told.add(trouble);
    this.#tell(trouble);
  }
}

export function addressOf(key: readonly string[], place: number): string {
  return JSON.stringify([...key, place]);
}

/** A cleared place holds `null`. */
function tryReading<Value>(
  read: Reader<Value>,
  stored: unknown,
): Value | undefined | typeof UNREADABLE {
  try {
    return stored == null ? undefined : read(stored);
  } catch {
    return UNREADABLE;
  }
}
