import { type IDBPDatabase, openDB } from 'idb';

/** What the player should be told. Play goes on after each. */
export type Trouble = 'blocked' | 'full' | 'unreadable';

/** Turns a stored value into a checked one, and throws if it is damaged or of a newer version. */
export type Reader<Value> = (stored: unknown) => Value;

/** One stored value. */
export interface Slot<Value> {
  /** What was there when the slot was opened. */
  readonly found: Value | undefined;
  /** Replaces it. There is no read first, so the write survives a closing page. */
  write(stored: unknown): void;
  clear(): void;
  /** Changes whatever is there by now, in one step, so that two tabs lose nothing of each other's. */
  update(change: (value: Value | undefined) => unknown): Promise<void>;
}

const RECORDS = 'records';

/**
 * Values by key, in IndexedDB, or in memory where that is blocked. No method rejects.
 *
 * A value that cannot be read is never touched: the key's slot moves on to the next place,
 * `[...key, 1]`, so a newer version or a repair still finds it.
 */
export class Store {
  readonly #database: IDBPDatabase | undefined;
  readonly #memory = new Map<string, unknown>();
  readonly #tell: (trouble: Trouble) => void;
  readonly #told = new Set<Trouble>();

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
  }

  async slot<Value>(key: readonly string[], read: Reader<Value>): Promise<Slot<Value>> {
    for (let place = 0; ; place++) {
      const address = JSON.stringify([...key, place]);
      const stored = await this.#get(address);
      // Once a later place has been written, the player has heard of the earlier ones.
      if (stored === undefined && place > 0) this.#tellOnce('unreadable');
      try {
        return this.#slotAt(address, read, stored == null ? undefined : read(stored));
      } catch {}
    }
  }

  /** What the last place of a key holds, if it can be read. Nobody is told if it cannot. */
  async peek<Value>(key: readonly string[], read: Reader<Value>): Promise<Value | undefined> {
    let last: unknown;
    for (let place = 0; ; place++) {
      const stored = await this.#get(JSON.stringify([...key, place]));
      if (stored === undefined) break;
      last = stored;
    }
    try {
      return last == null ? undefined : read(last);
    } catch {
      return undefined;
    }
  }

  /** Every key in use that starts with these parts. */
  async keys(start: readonly string[]): Promise<string[][]> {
    const stored = await this.#database?.getAllKeys(RECORDS).catch(() => []);
    const prefix = `${JSON.stringify(start).slice(0, -1)},`;
    const addresses = new Set([...(stored ?? []).map(String), ...this.#memory.keys()]);
    return [...addresses]
      .filter((address) => address.startsWith(prefix) && address.endsWith(',0]'))
      .map((address) => JSON.parse(address).slice(0, -1));
  }

  close(): void {
    this.#database?.close();
  }

  #slotAt<Value>(address: string, read: Reader<Value>, found: Value | undefined): Slot<Value> {
    return {
      found,
      write: (stored) => void this.#put(address, stored),
      clear: () => void this.#put(address, null),
      update: (change) =>
        this.#update(address, (stored) => change(stored == null ? undefined : read(stored))),
    };
  }

  async #get(address: string): Promise<unknown> {
    if (this.#memory.has(address)) return this.#memory.get(address);
    try {
      return await this.#database?.get(RECORDS, address);
    } catch {
      // A value that the browser cannot deliver is damaged too, and this is what no reader accepts.
      return address.endsWith(',0]') ? false : undefined;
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

  async #update(address: string, change: (stored: unknown) => unknown): Promise<void> {
    let changed: unknown;
    try {
      if (!this.#database) {
        this.#memory.set(address, change(this.#memory.get(address)));
        return;
      }
      const transaction = this.#database.transaction(RECORDS, 'readwrite');
      transaction.done.catch(() => {});
      const stored = await transaction.store.get(address);
      changed = change(this.#memory.get(address) ?? stored);
      await Promise.all([transaction.store.put(changed, address), transaction.done]);
      this.#memory.delete(address);
    } catch {
      if (changed !== undefined) this.#memory.set(address, changed);
      this.#tellOnce(changed === undefined ? 'unreadable' : 'full');
    }
  }

  #tellOnce(trouble: Trouble): void {
    if (this.#told.has(trouble)) return;
    this.#told.add(trouble);
    this.#tell(trouble);
  }
}
