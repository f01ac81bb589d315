import { type FilePlace, InputError, Problems } from '../../core/index.ts';
import { alternatives, quote } from '../wording.ts';

/** Where a record keeps its line. */
export const LINE = Symbol('line');

export interface RawRecord {
  [key: string]: unknown;
  [LINE]?: number;
}

export function isRecord(value: unknown): value is RawRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For a reader that stops at its first fault. */
class FirstFault extends Problems {
  override keep(error: unknown): never {
    throw error;
  }
}

/**
 * One record of a Tiled file, in the shape of Tiled's JSON, read with its types checked. Numbers
 * and flags may be strings, as XML's attributes are. A key with no fallback is required, and
 * its fault is thrown. Any other fault is reported to `problems`, and the reading goes on.
 */
export class Part {
  readonly raw: Readonly<RawRecord>;
  readonly place: FilePlace;
  readonly problems: Problems;
  readonly #label: string;

  /** @param label starts each message, as in `object 7`; a whole file may be on one line. */
  constructor(raw: RawRecord, file: string, label = '', problems: Problems = new FirstFault()) {
    this.problems = problems;
    this.raw = raw;
    this.place = { file, line: raw[LINE] };
    this.#label = label;
  }

  labelled(label: string): Part {
    return new Part(this.raw, this.place.file, label, this.problems);
  }

  /** A part for a record that belongs to this one. */
  adopt(raw: RawRecord): Part {
    return new Part(raw, this.place.file, this.#label, this.problems);
  }

  error(message: string): InputError {
    return InputError.at(this.place, this.#label ? `${this.#label}: ${message}` : message);
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined && this.raw[key] !== null;
  }

  text(key: string, fallback?: string): string {
    const value = this.raw[key] ?? fallback;
    return typeof value === 'string' ? value : this.#refuse(key, 'text', fallback);
  }

  number(key: string, fallback?: number): number {
    const value = this.raw[key] ?? fallback;
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (typeof number === 'number' && Number.isFinite(number)) return number;
    return this.#refuse(key, 'a number', fallback);
  }

  whole(key: string, least: number, fallback?: number): number {
    const number = this.number(key, fallback);
    if (Number.isSafeInteger(number) && number >= least) return number;
    const range = Number.isFinite(least) ? ` from ${least} up` : '';
    return this.#refuse(key, `a whole number${range}`, fallback);
  }

  /** A size or count, if it is known. Tiled writes 0 or -1 when it could not open an image. */
  optionalCount(key: string): number | undefined {
    const count = this.whole(key, -1, 0);
    return count > 0 ? count : undefined;
  }

  flag(key: string, fallback?: boolean): boolean {
    const value = this.raw[key] ?? fallback;
    if (value === true || value === 'true' || value === 1 || value === '1') return true;
    if (value === false || value === 'false' || value === 0 || value === '0') return false;
    return this.#refuse(key, 'true or false', fallback);
  }

  /** One of `words`, of which the first is the default. */
  oneOf<const Word extends string>(key: string, words: readonly Word[]): Word {
    return this.problems.attempt(() => this.kind(key, words)) ?? words[0];
  }

  /** Like `oneOf`, for a word that says how to read the rest: its fault is thrown. */
  kind<const Word extends string>(key: string, words: readonly Word[]): Word {
    const text = this.text(key, words[0]);
    const word = words.find((known) => known === text);
    if (word === undefined) throw this.#wrong(key, alternatives(words.map(quote)));
    return word;
  }

  colour(key: string): string | undefined {
    const text = this.text(key, '');
    if (text === '') return undefined;
    if (/^#?(?:[\da-f]{2}){3,4}$/i.test(text)) return `#${text.replace('#', '').toLowerCase()}`;
    return this.problems.keep(this.#wrong(key, 'a colour such as #80ff00'));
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

  /** What `read` makes of each record at `key`. One that it throws for is reported and left out. */
  each<T>(key: string, read: (part: Part) => T): T[] {
    const parts = this.problems.attempt(() => this.parts(key)) ?? [];
    return parts
      .map((part) => this.problems.attempt(() => read(part)))
      .filter((result) => result !== undefined);
  }

  #refuse<T>(key: string, expected: string, fallback: T | undefined): T {
    if (fallback === undefined) throw this.#wrong(key, expected);
    this.problems.keep(this.#wrong(key, expected));
    return fallback;
  }

  #wrong(key: string, expected: string): InputError {
    if (!this.has(key)) return this.error(`"${key}" is missing; it must be ${expected}`);
    const value = this.raw[key];
    const nested = Array.isArray(value) ? 'a list' : 'a record';
    const found = typeof value === 'object' ? nested : quote(String(value));
    return this.error(`"${key}" must be ${expected}, not ${found}`);
  }
}
