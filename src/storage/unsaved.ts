/** Makes a stored value from the one before it. */
export type Change = (stored: unknown) => unknown;

/**
 * The changes that the database has not taken yet, by address. They are kept as changes, and not as
 * values, so that they go on top of whatever another tab stores in the meantime.
 */
export class Unsaved {
  readonly #queues = new Map<string, readonly Change[]>();

  get addresses(): string[] {
    return [...this.#queues.keys()];
  }

  /** The oldest first. */
  at(address: string): readonly Change[] {
    return this.#queues.get(address) ?? [];
  }

  add(address: string, change: Change): void {
    this.#queues.set(address, [...this.at(address), change]);
  }

  /** Makes all earlier changes needless. It gives way to a stored value that `isLater`. */
  replace(address: string, value: unknown, isLater?: (stored: unknown) => boolean): Change {
    const change: Change = (stored) => (isLater?.(stored) ? stored : value);
    this.#queues.set(address, [change]);
    return change;
  }

  forget(address: string, changes: readonly Change[]): void {
    const left = this.at(address).filter((change) => !changes.includes(change));
    if (left.length > 0) this.#queues.set(address, left);
    else this.#queues.delete(address);
  }

  /** A stored value as this page sees it. */
  over(address: string, stored: unknown): unknown {
    return applyAll(this.at(address), stored).value;
  }
}

/** A change that cannot read the value leaves it as it is. */
export function applyAll(changes: readonly Change[], stored: unknown) {
  let [value, isRefused] = [stored, false];
  for (const change of changes) {
    try {
      value = change(value);
    } catch {
      isRefused = true;
    }
  }
  return { value, isRefused };
}
