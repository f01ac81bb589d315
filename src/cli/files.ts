import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { InputError } from '../core/index.ts';
import type { PackFile } from '../formats/index.ts';
import { LIMIT, MIB } from '../formats/limits.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'this is a folder, and a file is needed',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ELOOP: 'its links go round in a circle',
};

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
