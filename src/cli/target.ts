import { statSync } from 'node:fs';
import { InputError } from '../core/index.ts';
import { Pack, unknownWord } from '../formats/index.ts';
import { type OpenPack, openPack } from '../shelf/open-pack.ts';
import { onShelf, SHELF } from '../shelf/shelf.ts';
import { onFile } from './files.ts';
import { printProblems } from './output.ts';
import { readPackFolder, shippedFolder, shippedPack } from './pack-folder.ts';

export const TARGET_HELP = "a shipped game's id, or a pack's folder";

/** Opens a shipped game or a pack's folder, and prints its warnings. An id wins over a folder. */
export async function openTarget(target: string): Promise<OpenPack & { pack: Pack }> {
  const pack = new Pack(readPackFolder(folderOfTarget(target)));
  const opened = await openPack(pack, (game) => (game === target ? pack : shippedPack(game)));
  printProblems(opened.warnings);
  return { ...opened, pack };
}

export function folderOfTarget(target: string): string {
  if (onShelf(target)) return shippedFolder(target);
  const stats = onFile(target, 'read', () => statSync(target, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) return target;
  const ids = SHELF.map(({ id }) => id);
  throw InputError.at(
    { file: target },
    stats
      ? "this is a file; name the pack's folder instead"
      : `there is no such folder, and ${unknownWord(target, 'a shipped game', ids)}`,
  );
}
