import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

const RECORDS = 'records';

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  unknown,
  [typeof RECORDS],
  Mode
>;

/**
 * The way to the database. One that is lost is opened again. If that fails, or a later release wants
 * to upgrade the database, it stays closed, since a slot opened meanwhile has not seen what is there.
 */
export class Connection {
  readonly #name: string;
  readonly #onClosed: () => void;
  #database: IDBPDatabase | undefined;
  #reopening: Promise<void> | undefined;

  constructor(name: string, onClosed: () => void) {
    this.#name = name;
    this.#onClosed = onClosed;
  }

  /** Says whether the browser allows it. */
  async open(): Promise<boolean> {
    try {
      this.#database = await openDB(this.#name, 1, {
        upgrade: (fresh) => fresh.createObjectStore(RECORDS),
        terminated: () => this.#reopen(),
        blocking: () => {
          this.#database?.close();
          this.#database = undefined;
          this.#onClosed();
        },
      });
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Does all of `work` or none of it, and gives nothing if there is no database. While the connection
   * stands, `work` starts at once, which a closing page depends on.
   */
  async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<{ result: Result } | undefined> {
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = this.#database?.transaction(RECORDS, mode);
    } catch (error) {
      if (Object(error).name !== 'InvalidStateError') throw error;
      this.#reopen();
    }
    if (!transaction && this.#reopening) {
      await this.#reopening;
      transaction = this.#database?.transaction(RECORDS, mode);
    }
    if (!transaction) return undefined;
    // `work` may throw before anything waits for this.
    transaction.done.catch(() => {});
    try {
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return { result };
    } catch (error) {
      abort(transaction);
      throw error;
    }
  }

  #reopen(): void {
    if (!this.#database) return;
    this.#database.close();
    this.#database = undefined;
    this.#reopening = this.open().then((isOpen) => {
      this.#reopening = undefined;
      if (!isOpen) this.#onClosed();
    });
  }
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // The failure has ended it already.
  }
}
