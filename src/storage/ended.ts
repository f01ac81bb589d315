import type { Reader } from './store.ts';

/** Keeps a play that has ended for a reload of this tab. Without a record, it is forgotten. */
export function holdEnd(address: string, record: unknown): void {
  try {
    sessionStorage.removeItem(address);
    if (record) sessionStorage.setItem(address, JSON.stringify(record));
  } catch {
    // Its score is in the store: only a second look at the ending is lost.
  }
}

export function recallEnd<Value>(address: string, read: Reader<Value>): Value | undefined {
  try {
    const held = sessionStorage.getItem(address);
    return held ? read(JSON.parse(held)) : undefined;
  } catch {
    return undefined;
  }
}
