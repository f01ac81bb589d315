import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type ZipOptions, zipSync } from 'fflate';
import { InputError, Problems } from '../core/index.ts';
import { Pack, type PackFiles } from '../formats/index.ts';
import { isPackFile, LIMIT, mayHoldPackFiles, PACK_TOO_LARGE } from '../formats/internal.ts';
import { onFile, readUserFile } from './files.ts';
import { PACKAGE_ROOT } from './own-package.ts';

export function shippedFolder(game: string): string {
  return join(PACKAGE_ROOT, 'packs', game);
}

export function shippedPack(game: string): Pack {
  return new Pack(readPackFolder(shippedFolder(game)));
}

/** Every file of a folder that a reader could want. No link is followed out of the folder. */
export function readPackFolder(folder: string): PackFiles {
  const root = onFile(folder, 'read', () => realpathSync(folder));
  const files = new Map<string, Uint8Array>();
  const problems = new Problems();
  let total = 0;

  function visit(parts: string[]): void {
    const name = parts.join('/');
    const path = join(root, ...parts);
    const stats = statSync(path, { throwIfNoEntry: false });
    const isWanted = stats?.isDirectory()
      ? mayHoldPackFiles(name)
      : stats?.isFile() && isPackFile(name);
    if (!stats || !isWanted || total > LIMIT.unpackedBytes) return;

    const real = realpathSync(path);
    if (!isInside(root, real)) {
      problems.error({ file: name }, "this is a link out of the pack's folder; copy it in instead");
    } else if (stats.isDirectory()) {
      const leadsBack = real !== path && isInside(real, path);
      for (const child of leadsBack ? [] : readdirSync(path)) attempt([...parts, child]);
    } else {
      total += stats.size;
      if (total <= LIMIT.unpackedBytes) files.set(name, readUserFile(path, name).bytes);
    }
  }

  function attempt(parts: string[]): void {
    problems.attempt(() => onFile(parts.join('/') || folder, 'read', () => visit(parts)));
  }

  attempt([]);
  if (total > LIMIT.unpackedBytes) throw InputError.at({ file: folder }, PACK_TOO_LARGE);
  problems.throwIfErrors();
  return files;
}

/** A pack as the web app fetches it. Equal files give an equal zip. */
export function zipPack(files: PackFiles, options?: Pick<ZipOptions, 'level'>): Uint8Array {
  return zipSync(Object.fromEntries(files), { ...options, mtime: new Date(2000, 0) });
}

/** Without links, and in the disk's own capitals, as far as the path exists. */
export function realPathOf(path: string): string {
  const whole = resolve(path);
  try {
    return realpathSync.native(whole);
  } catch {
    return whole === dirname(whole) ? whole : join(realPathOf(dirname(whole)), basename(whole));
  }
}

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
