import { BadValue, field, foldName, quote } from 'gridwright/formats';
import { MOST, type Tile } from '../rules/level.ts';

/** Reads a value of several words from left to right. Each fault says how the line is written. */
export class WordReader {
  readonly #words: string[];
  readonly #form: string;

  /** `form` shows the right way, in quotes. */
  constructor(text: string, form: string) {
    // People write tiles as "3, 1" or "(3, 1)". A decimal comma has no space after it.
    this.#words = text.replace(/[()[\]]|[,;](?=\s|$)/g, ' ').match(/\S+/g) ?? [];
    this.#form = form;
  }

  get isAtEnd(): boolean {
    return this.#words.length === 0;
  }

  next(): string {
    const word = this.#words.shift();
    if (word === undefined) throw new BadValue(`the line ends too soon; write ${this.#form}`);
    return word;
  }

  /** Takes the next word if it is this keyword. */
  take(keyword: string): boolean {
    const isNext = foldName(this.#words[0] ?? '') === keyword;
    if (isNext) this.#words.shift();
    return isNext;
  }

  whole(what: string, least: number, most: number): number {
    return field.whole({ least, most }).parse(this.next(), what);
  }

  /** Whether it lies on the map is for the map to say. Coordinates are whole, so `3,1` is two. */
  tile(): Tile {
    const pair = /^(-?\d+),(-?\d+)$/.exec(this.#words[0] ?? '');
    if (pair) this.#words.splice(0, 1, pair[1], pair[2]);
    return [this.whole('x', 0, MOST.side - 1), this.whole('y', 0, MOST.side - 1)];
  }

  /** Gives back what was read, if no word is left over. */
  ended<Value>(value: Value): Value {
    if (this.isAtEnd) return value;
    throw new BadValue(`${quote(this.#words.join(' '))} is left over; write ${this.#form}`);
  }
}
