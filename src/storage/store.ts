import type { Versioned } from '../core/index.ts';
import { Connection } from './connection.ts';
import { checkGameKey } from './engine-keys.ts';
import { applyAll, type Change, Unsaved } from './unsaved.ts';

/**
 * What the player should be told. Play goes on after each. A store is `blocked` from the start, and
 * `closed` if its database has gone since, as when a later release upgrades it.
 */
export type Trouble = 'blocked' | 'closed' | 'full' | 'unreadable';

/** Turns a stored value into a checked one, and throws if it is damaged or of a newer version. */
export type Reader<Value> = (stored: unknown) => Value;

/** One stored value. What is written gets its format's version. */
export interface Slot<Value> {
  /** What was there when the slot was opened. */
  readonly found: Value | undefined;
  /** @internal What can be read again in places that an older version had to leave behind. */
  readonly earlier: readonly Value[];
  /** Replaces it, with no read first, so the write survives a closing page. Throws if its format refuses it. */
  write(value: Value): void;
  /** Empties it, in the same way. */
  clear(): void;
  /**
   * Changes whatever is there by now, in one step, so that two tabs lose nothing of each other's.
   * Says whether the store has taken it, which a blocked or closed one does in memory. If not, it is
   * tried again with the next update, so `change` may be called more than once. Rejects if that throws.
   */
  update(change: (value: Value | undefined) => Value): Promise<boolean>;
}

/** A slot that stores just what it is given. */
interface RawSlot<Value> extends Pick<Slot<Value>, 'found' | 'earlier'> {
  /** The same in every tab. */
  readonly address: string;
  /** Says whether the store has taken it. Until then it gives way to a stored value that `isLater`. */
  write(stored: unknown, isLater?: (stored: unknown) => boolean): Promise<boolean>;
  update(change: (value: Value | undefined) => unknown): Promise<boolean>;
}

const UNREADABLE = Symbol('unreadable');

/**
 * Values by key, in IndexedDB, or in memory where that is blocked. Trouble with storage rejects nothing.
 *
 * A value that cannot be read is never touched: the key's slot moves on to the next place,
 * `[...key, 1]`, so a newer version or a repair still finds it. The last place in use is the slot.
 */
export class Store {
  /** @internal For `backup/records.ts`, which a page fetches only when it needs it. */
  readonly connection: Connection;
  /** @internal */
  readonly unsaved = new Unsaved();
  readonly #tell: (trouble: Trouble) => void;
  readonly #told = new Set<Trouble>();
  /** Keys whose values could not be looked at. They may be precious, so changes stay in memory. */
  readonly #unseen = new Set<string>();

  /** `tell` hears of each kind of trouble once. `name` is the database's. */
  static async open(tell: (trouble: Trouble) => void, name = 'gridwright'): Promise<Store> {
    const store = new Store(tell, name);
    if (!(await store.connection.open())) store.#tellOnce('blocked');
    return store;
  }

  private constructor(tell: (trouble: Trouble) => void, name: string) {
    this.#tell = tell;
    this.connection = new Connection(name, () => this.#tellOnce('closed'));
  }

  /**
   * Opens the value under a key such as `[saveKey, 'hat']`. It rejects a key of the engine's, such as
   * `[saveKey, 'progress']`, or one whose first or second part starts with `gridwright:`.
   */
  async slot<Value>(key: readonly string[], format: Versioned<Value>): Promise<Slot<Value>> {
    checkGameKey(key);
    return this.engineSlot(key, format);
  }

  /** @internal The same for any key. */
  async engineSlot<Value>(key: readonly string[], format: Versioned<Value>): Promise<Slot<Value>> {
    const { found, earlier, write, update } = await this.rawSlot<Value>(key, format.read);
    function stamp(value: Value) {
      const stamped = format.stamp(value);
      // What could not be read again must not take the place of what can.
      format.read(stamped);
      return stamped;
    }
    return {
      ...{ found, earlier },
      write: (value) => void write(stamp(value)),
      clear: () => void write(null),
      update: (change) => update((value) => stamp(change(value))),
    };
  }

  /** @internal For a value that is read as something other than what is written. */
  async rawSlot<Value>(key: readonly string[], read: Reader<Value>): Promise<RawSlot<Value>> {
    const name = JSON.stringify(key);
    const places = await this.#places(key, () => {
      this.#unseen.add(name);
      this.#tellOnce('blocked');
    });
    const database = this.#unseen.has(name) ? undefined : this.connection;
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
      write: (stored, isLater) => this.#put(database, address, stored, isLater),
      update: async (change) => {
        const faults: unknown[] = [];
        const isTaken = await this.#update(database, address, (stored) => {
          const value = stored == null ? undefined : read(stored);
          try {
            return change(value);
          } catch (fault) {
            faults.push(fault);
            return stored;
          }
        });
        if (faults.length > 0) throw faults[0];
        return isTaken;
      },
    };
  }

  /** @internal What a key's slot would find. Nobody is told of trouble. */
  async peek<Value>(key: readonly string[], read: Reader<Value>): Promise<Value | undefined> {
    const value = tryReading(read, (await this.#places(key)).at(-1));
    return value === UNREADABLE ? undefined : value;
  }

  /** @internal Every key in use that starts with these parts. */
  async keys(start: readonly string[]): Promise<string[][]> {
    const stored = await this.connection
      .transact('readonly', ({ store }) => store.getAllKeys())
      .catch(() => undefined);
    const prefix = `${JSON.stringify(start).slice(0, -1)},`;
    const addresses = new Set([...(stored?.result ?? []).map(String), ...this.unsaved.addresses]);
    return [...addresses]
      .filter((address) => address.startsWith(prefix) && address.endsWith(',0]'))
      .map((address) => JSON.parse(address).slice(0, -1));
  }

  /** @internal The next trouble of this kind is told again. */
  forget(trouble: Trouble): void {
    this.#told.delete(trouble);
  }

  /** What each of a key's places holds. One for which the database fails twice counts as empty. */
  async #places(key: readonly string[], onUnseen = (): undefined => {}): Promise<unknown[]> {
    const places: unknown[] = [];
    for (;;) {
      const address = addressOf(key, places.length);
      const get = () => this.connection.transact('readonly', ({ store }) => store.get(address));
      const got = await get().catch(get).catch(onUnseen);
      const stored = this.unsaved.over(address, got?.result);
      if (stored === undefined) return places;
      places.push(stored);
    }
  }

  async #put(
    database: Connection | undefined,
    address: string,
    stored: unknown,
    isLater?: (stored: unknown) => boolean,
  ): Promise<boolean> {
    // Memory holds the value until the database does, so a full disk costs nothing until the tab closes.
    const change = this.unsaved.replace(address, stored, isLater);
    try {
      const done = await database?.transact('readwrite', (transaction) => {
        const put = transaction.store.put(stored, address);
        transaction.commit();
        return put;
      });
      if (done) this.unsaved.forget(address, [change]);
      return true;
    } catch {
      this.#tellOnce('full');
      return false;
    }
  }

  async #update(database: Connection | undefined, address: string, change: Change) {
    this.unsaved.add(address, change);
    try {
      const done = await database?.transact('readwrite', async ({ store }) => {
        const stored = await store.get(address);
        const queue = this.unsaved.at(address);
        // Later ones have transactions of their own, which come after this one.
        const changes = queue.slice(0, queue.indexOf(change) + 1);
        const { value, isRefused } = applyAll(changes, stored);
        if (value !== stored) await store.put(value, address);
        return { changes, isRefused };
      });
      if (!done) return true;
      this.unsaved.forget(address, done.result.changes);
      if (done.result.isRefused) this.#tellOnce('unreadable');
      return !done.result.isRefused;
    } catch {
      this.#tellOnce('full');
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
