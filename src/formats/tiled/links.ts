import { InputError } from '../../core/index.ts';
import { LIMIT } from '../limits.ts';
import type { Pack } from '../pack.ts';
import { quote } from '../wording.ts';
import { type DocumentKind, openDocument } from './open-document.ts';
import type { Part } from './part.ts';

/** Where a map's tilesets and templates come from. A `Pack` is one. */
export type FileSource = Pick<Pack, 'resolve'>;

/** Follows links to one kind of file. Each file is read once, and a cycle is an error. */
export class Links<T> {
  readonly #files: FileSource;
  readonly #kind: DocumentKind;
  readonly #read: (document: Part) => T;
  readonly #finished = new Map<string, T | InputError>();
  readonly #underWay = new Set<string>();

  constructor(files: FileSource, kind: DocumentKind, read: (document: Part) => T) {
    this.#files = files;
    this.#kind = kind;
    this.#read = read;
  }

  /** What the file holds whose path is at `key` in `from`. */
  follow(from: Part, key: string): T {
    const path = from.text(key);
    const link = `the ${this.#kind} ${quote(path)}`;
    const file = this.#files.resolve(from.place.file, path);
    if (!file) throw from.error(`${link} is not in the pack; put it inside the pack's folder`);
    const known = this.#finished.get(file.path);
    if (known instanceof InputError) throw known;
    if (known !== undefined) return known;

    if (this.#underWay.has(file.path)) throw from.error(`${link} leads back to itself`);
    if (this.#underWay.size === LIMIT.nesting) {
      throw from.error(`${link} is nested deeper than the limit of ${LIMIT.nesting}`);
    }
    this.#underWay.add(file.path);
    try {
      const result = this.#read(openDocument(file, this.#kind, from.problems));
      this.#finished.set(file.path, result);
      return result;
    } catch (error) {
      if (error instanceof InputError) this.#finished.set(file.path, error);
      throw error;
    } finally {
      this.#underWay.delete(file.path);
    }
  }
}
