import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../core/index.ts';
import type { PackFile } from '../formats/index.ts';
import { LIMIT, MIB } from '../formats/internal.ts';
import { UsageError } from './usage.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'this is a folder, and a file is needed',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EBUSY: 'another program has it open',
  EEXIST: 'something is there already, and is left as it is',
  ELOOP: 'its links go round in a circle',
};

/** What `git init` or a file manager leaves in a folder that its user takes for empty. */
const HARMLESS = ['.git', '.DS_Store', 'desktop.ini', 'Thumbs.db'];

/** Runs a file operation, and blames the file, under the name that the user knows, if it fails. */
export function onFile<T>(file: string, verb: 'read' | 'written', operate: () => T): T {
  try {
    return operate();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw InputError.at({ file }, `cannot be ${verb}: ${REASONS[code] ?? code}`);
  }
}

/** Reads a file, unless it is past the limit: that is known before any memory is taken. */
export function readUserFile(path: string, name = path): PackFile {
  return onFile(name, 'read', () => {
    if (statSync(path).size > LIMIT.textBytes) {
      throw InputError.at({ file: name }, `a file may have ${LIMIT.textBytes / MIB} MiB at most`);
    }
    return { path: name, bytes: readFileSync(path) };
  });
}

/** A slip of the fingers must not cost a designer a script or a map: only a file with the `mark` of its kind is replaced. */
export function refuseToOverwrite(path: string, option: string, mark: string, kind: string): void {
  const stats = onFile(path, 'written', () => statSync(path, { throwIfNoEntry: false }));
  // Better now than after an hour's work.
  if (stats?.isDirectory())
    throw InputError.at({ file: path }, `cannot be written: ${REASONS.EISDIR}`);
  if (!stats) onFile(path, 'written', () => accessSync(dirname(path), constants.W_OK));
  if (!stats?.isFile() || stats.size === 0) return;
  if (Buffer.from(readUserFile(path).bytes).includes(mark)) return;
  throw new UsageError(
    `${option} would overwrite ${path}, which is not ${kind}; name another file`,
  );
}

/** Writes a file whole or not at all, so that a failure never spoils an older one. */
export function writeUserFile(path: string, text: string): void {
  onFile(path, 'written', () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must not be replaced, and nor must a link.
    if (stats && !stats.isFile()) {
      writeFileSync(path, text);
      return;
    }
    const target = stats ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Writes files into a folder that is new or empty, and so overwrites nothing. */
export function fillNewFolder(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  onFile(folder, 'written', () => {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).some((name) => !HARMLESS.includes(name))) {
      throw InputError.at(
        { file: folder },
        'this folder has files in it; name a new or an empty one',
      );
    }
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes, { flag: 'wx' });
    }
  });
}
