import { type FilePlace, InputError } from '../core/index.ts';
import { foldName } from './fold-name.ts';
import { isPackFile } from './is-pack-file.ts';
import { suggest } from './suggest.ts';
import { alternatives, quote } from './wording.ts';

/** One file of a pack, unread. */
export interface PackFile {
  /** From the pack's folder, with `/` between its parts. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** By their paths from the pack's folder, with `/` between the parts. */
export type PackFiles = ReadonlyMap<string, Uint8Array>;

/**
 * The files of a pack, in memory, so that Node and the browser read them with the same code.
 * Letter case never counts in a name. Where two files answer to a name that is looked for, the
 * look-up throws an `InputError` that names both.
 *
 * @example
 * const pack = new Pack(new Map([['Data/Towers.TXT', bytes]]));
 * pack.find('towers.txt')?.path; // 'Data/Towers.TXT'
 */
export class Pack {
  readonly #byPath = new Map<string, PackFile[]>();
  readonly #byName = new Map<string, PackFile[]>();

  constructor(files: PackFiles) {
    // Sorted, so that no message depends on the order in which a disk lists its files.
    for (const [path, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (!isPackFile(path)) continue;
      const parts = path.split('/');
      index(this.#byPath, path, { path, bytes });
      if (parts.length <= 2) index(this.#byName, parts[parts.length - 1], { path, bytes });
    }
  }

  /** The file of this name, in the pack's folder or one level below. */
  find(name: string): PackFile | undefined {
    return single(this.#named(name));
  }

  /** Like `find`, but a missing file is an `InputError`. */
  require(name: string): PackFile {
    const file = this.find(name);
    if (file) return file;
    // Windows hides endings, so people type them a second time.
    const names = [...this.#byName.keys()];
    const nearest = names.find((other) => other.startsWith(`${name}.`)) ?? suggest(name, names);
    const hint = nearest === undefined ? '' : `. Is ${quote(nearest)} meant to be it?`;
    const message = `the pack needs this file, in its folder or one level below${hint}`;
    throw InputError.at({ file: name }, message);
  }

  /** The file named `stem` with one of the endings, such as `['.tmx', '.txt']`. */
  findStem(stem: string, endings: readonly string[]): PackFile | undefined {
    return single(endings.flatMap((ending) => this.#named(stem + ending)));
  }

  /**
   * The file that a catalog names at `place`, with or without one of the endings. If there is none,
   * the `InputError` calls it `what`, as in "map".
   */
  requireNamed(name: string, endings: readonly string[], what: string, place: FilePlace): PackFile {
    const hasEnding = endings.some((ending) => name.toLowerCase().endsWith(ending));
    const file = hasEnding ? this.resolve('', name) : this.findStem(name, endings);
    if (file) return file;
    const ending = hasEnding ? '' : ` with the ending ${alternatives(endings)}`;
    throw InputError.at(place, `the pack has no ${what} ${quote(name)}${ending}`);
  }

  /** The names, in lower case, of the files with an ending such as `.mml`. */
  namesEndingIn(ending: string): string[] {
    return [...this.#byName.keys()].filter((name) => name.endsWith(ending));
  }

  /**
   * The file that the file at `from` refers to by a relative path. If nothing is there, it is
   * looked for by name, as people sort files into folders later. A path that leaves the pack
   * finds nothing.
   */
  resolve(from: string, relative: string): PackFile | undefined {
    const parts = follow(from, relative);
    if (!parts) return undefined;
    const path = parts.join('/');
    const files = this.#byPath.get(foldName(path));
    if (!files) return this.find(parts.at(-1) ?? '');
    return files.find((file) => file.path === path) ?? single(files);
  }

  #named(name: string): readonly PackFile[] {
    return this.#byName.get(foldName(name)) ?? [];
  }
}

function index(files: Map<string, PackFile[]>, name: string, file: PackFile): void {
  const key = foldName(name);
  const namesakes = files.get(key);
  if (namesakes) namesakes.push(file);
  else files.set(key, [file]);
}

function single([first, second]: readonly PackFile[]): PackFile | undefined {
  if (!second) return first;
  const both = `${quote(first.path)} and ${quote(second.path)}`;
  throw InputError.at({ file: second.path }, `${both} have one name; remove or rename one of them`);
}

/** The parts of the path that `relative` leads to, unless it is absolute or climbs out. */
function follow(from: string, relative: string): string[] | undefined {
  if (/^(?:[\\/]|[a-z]+:)/i.test(relative)) return undefined;
  const parts = from.split('/').slice(0, -1);
  for (const part of relative.split(/[\\/]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '.' && part !== '') {
      parts.push(part);
    }
  }
  return parts;
}
