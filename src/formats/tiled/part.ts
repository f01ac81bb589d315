import { InputError, type Place } from '../../core/index.ts';
import { alternatives, quote } from '../wording.ts';

/** Where a record made from XML keeps its line. JSON has none to keep. */
export const LINE = Symbol('line');

export interface RawRecord {
  [key: string]: unknown;
  [LINE]?: number;
}

export function isRecord(value: unknown): value is RawRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * One record of a Tiled file, in the shape of Tiled's JSON, read with its types checked. Numbers
 * and flags may be strings, as XML's attributes are. A key with no fallback is required.
 */
export class Part {
  readonly raw: Readonly<RawRecord>;
  readonly place: Place;
  readonly #label: string;

  /** @param label starts each message, as in `object 7`, for a file whose lines are not known. */
  constructor(raw: RawRecord, file: string, label = '') {
    this.raw = raw;
    this.place = { file, line: raw[LINE] };
    this.#label = label;
  }

  labelled(label: string): Part {
    return new Part(this.raw, this.place.file, label);
  }

  /** A part for a record that belongs to this one. */
  adopt(raw: RawRecord): Part {
    return new Part(raw, this.place.file, this.#label);
  }

  error(message: string): InputError {
    return InputError.at(this.place, this.#label ? `${this.#label}: ${message}` : message);
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined && this.raw[key] !== null;
  }

  text(key: string, fallback?: string): string {
    const value = this.raw[key] ?? fallback;
    if (typeof value !== 'string') throw this.#wrong(key, 'text');
    return value;
  }

  number(key: string, fallback?: number): number {
    const value = this.raw[key] ?? fallback;
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (typeof number !== 'number' || !Number.isFinite(number)) throw this.#wrong(key, 'a number');
    return number;
  }

  whole(key: string, least: number, fallback?: number): number {
    const number = this.number(key, fallback);
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw this.#wrong(key, `a whole number${Number.isFinite(least) ? ` from ${least} up` : ''}`);
  }

  /** A whole number from 0 up, if there is one. */
  optionalCount(key: string): number | undefined {
    return this.has(key) ? this.whole(key, 0) : undefined;
  }

  flag(key: string, fallback?: boolean): boolean {
    const value = this.raw[key] ?? fallback;
    if (value === true || value === 'true' || value === 1 || value === '1') return true;
    if (value === false || value === 'false' || value === 0 || value === '0') return false;
    throw this.#wrong(key, 'true or false');
  }

  /** One of `words`, of which the first is the default. */
  oneOf<const Word extends string>(key: string, words: readonly Word[]): Word {
    const text = this.text(key, words[0]);
    const word = words.find((known) => known === text);
    if (word === undefined) throw this.#wrong(key, alternatives(words.map(quote)));
    return word;
  }

  colour(key: string): string | undefined {
    const text = this.text(key, '');
    if (text === '') return undefined;
    if (!/^#?(?:[\da-f]{2}){3,4}$/i.test(text)) throw this.#wrong(key, 'a colour such as #80ff00');
    return `#${text.replace('#', '').toLowerCase()}`;
  }

  /** Tiled 1.9 renamed `type` to `class`, and 1.10 changed it back for tiles and objects. */
  classOrType(): string {
    return this.text('class', '') || this.text('type', '');
  }

  part(key: string): Part | undefined {
    if (!this.has(key)) return undefined;
    const value = this.raw[key];
    if (!isRecord(value)) throw this.#wrong(key, 'a record');
    return this.adopt(value);
  }

  parts(key: string): Part[] {
    const value = this.raw[key] ?? [];
    if (!Array.isArray(value) || !value.every(isRecord))
      throw this.#wrong(key, 'a list of records');
    return value.map((raw) => this.adopt(raw));
  }

  #wrong(key: string, expected: string): InputError {
    if (!this.has(key)) return this.error(`"${key}" is missing; it must be ${expected}`);
    const value = this.raw[key];
    const nested = Array.isArray(value) ? 'a list' : 'a record';
    const found = typeof value === 'object' ? nested : quote(String(value));
    return this.error(`"${key}" must be ${expected}, not ${found}`);
  }
}
