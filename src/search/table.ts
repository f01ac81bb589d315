import { isDecisive } from './searchable.ts';

/** How an entry's value stands to the position's. Both together mean that it is that value. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
/** The search below the entry met no estimate. */
export const PROVED = 4;

// An entry is four words: the two of its key, its move, and its value, work, depth and flags.
const WORDS = 4;
const WORK = 0xf000;
const ENTRY_BYTES = WORDS * Int32Array.BYTES_PER_ELEMENT;
/** How many entries a newcomer to a full table may take the place of. */
const RIVALS = 4;
const FIRST_ENTRIES = 64;
/** Indices stay within 31 bits. */
const MOST_ENTRIES = 1 << 28;

/** What a search has found out, by position. It starts small and doubles, up to its memory. */
export class Table {
  #words = new Int32Array(FIRST_ENTRIES * WORDS);
  #used = 0;
  readonly #mostEntries: number;

  constructor(bytes: number) {
    // While it doubles, the old half is still held.
    const room = Math.min(MOST_ENTRIES, bytes / 1.5 / ENTRY_BYTES);
    this.#mostEntries = Math.max(FIRST_ENTRIES, 1 << (31 - Math.clz32(room | 1)));
  }

  /** From 0 to 1. At 1, each new entry pushes out an old one or is dropped. */
  get fullness(): number {
    return this.#used / loadLimit(this.#mostEntries);
  }

  /** The entry with this key, which holds until the next `store`, or -1. */
  find(low: number, high: number): number {
    const entry = this.#placeOf(low, high);
    return this.#words[entry + 3] === 0 ? -1 : entry;
  }

  moveOf(entry: number): number {
    return this.#words[entry + 2];
  }

  /** A win is stored by its distance from the entry, and read by its distance from the root. */
  valueAt(entry: number, ply: number): number {
    const value = this.#words[entry + 3] >> 16;
    return isDecisive(value) ? value - Math.sign(value) * ply : value;
  }

  depthOf(entry: number): number {
    return (this.#words[entry + 3] >> 3) & 0x1ff;
  }

  flagsOf(entry: number): number {
    return this.#words[entry + 3] & 7;
  }

  /** `nodes` are what it took to find out. A full table keeps the entries that took most. */
  store(
    low: number,
    high: number,
    move: number,
    value: number,
    ply: number,
    depth: number,
    flags: number,
    nodes: number,
  ): void {
    const words = this.#words;
    const entries = words.length / WORDS;
    let entry = this.#placeOf(low, high);
    if (words[entry + 3] === 0) {
      if (this.#used < loadLimit(entries)) this.#used++;
      else entry = this.#cheapestRival(low);
      if (entry < 0) return;
    }
    const fromHere = isDecisive(value) ? value + Math.sign(value) * ply : value;
    words[entry] = low;
    words[entry + 1] = high;
    words[entry + 2] = move;
    const work = Math.min(15, 32 - Math.clz32(Math.min(nodes, 1 << 30) >> 2));
    words[entry + 3] = (fromHere << 16) | (work << 12) | (depth << 3) | flags;
    if (this.#used === loadLimit(entries) && entries < this.#mostEntries) this.#double();
  }

  /** Where the key is, or else the first empty place after its own. */
  #placeOf(low: number, high: number): number {
    const words = this.#words;
    const mask = words.length - 1;
    let entry = (low << 2) & mask;
    while (words[entry + 3] !== 0 && (words[entry] !== low || words[entry + 1] !== high)) {
      entry = (entry + WORDS) & mask;
    }
    return entry;
  }

  /** Only one before the first empty place can be found again. -1 if there is none. */
  #cheapestRival(low: number): number {
    const words = this.#words;
    let cheapest = -1;
    for (let rival = 0; rival < RIVALS; rival++) {
      const entry = ((low + rival) << 2) & (words.length - 1);
      if (words[entry + 3] === 0) break;
      if (cheapest < 0 || (words[entry + 3] & WORK) < (words[cheapest + 3] & WORK))
        cheapest = entry;
    }
    return cheapest;
  }

  #double(): void {
    const old = this.#words;
    const words = new Int32Array(old.length * 2);
    this.#words = words;
    for (let from = 0; from < old.length; from += WORDS) {
      if (old[from + 3] === 0) continue;
      const to = this.#placeOf(old[from], old[from + 1]);
      for (let word = 0; word < WORDS; word++) words[to + word] = old[from + word];
    }
  }
}

function loadLimit(entries: number): number {
  return entries - (entries >> 2);
}
