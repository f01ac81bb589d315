import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Appraiser, InputError, Problems } from '../core/index.ts';
import { Pack, unknownWord } from '../formats/index.ts';
import { type OpenPack, onShelf, openPack, SHELF, toolsOf } from '../shelf/index.ts';
import { onFile } from './files.ts';
import { printProblems } from './output.ts';
import { readPackFolder, shippedFolder, shippedPack } from './pack-folder.ts';
import { loadProject, rulesFileOf } from './project.ts';

export const TARGET_HELP = "a shipped game's id, or a pack's folder";

/** Opens a shipped game or a pack's folder, and prints its warnings. An id wins over a folder. */
export async function openTarget(target: string): Promise<OpenPack & { pack: Pack }> {
  const pack = new Pack(readPackFolder(folderOfTarget(target)));
  const opened = await openPack(pack, (game) => (game === target ? pack : shippedPack(game)));
  printProblems(opened.warnings);
  return { ...opened, pack };
}

export const PLAYABLE_HELP = `${TARGET_HELP}, or a project's`;

/** A game that can be played with no screen. */
export interface Playable extends Pick<OpenPack, 'game' | 'title' | 'contents'> {
  readonly appraiser?: Appraiser;
  /** If it is a project's. */
  readonly rulesFile?: string;
}

/** Like `openTarget`, but the folder may also be a project's, from `new game`. */
export async function openPlayable(target: string): Promise<Playable> {
  const rulesFile = onShelf(target) ? undefined : rulesFileOf(target);
  if (rulesFile === undefined) {
    const opened = await openTarget(target);
    return { ...opened, appraiser: (await toolsOf(opened.entry)).appraiser };
  }
  const game = await loadProject(rulesFile);
  const read = () =>
    game.readPack?.(new Pack(readPackFolder(join(target, 'pack'))), new Problems());
  return {
    game,
    title: basename(resolve(target)),
    contents: (game.levels.length === 0 && (await read())) || game,
    appraiser: game.appraiser,
    rulesFile,
  };
}

export function folderOfTarget(target: string): string {
  if (onShelf(target)) return shippedFolder(target);
  const stats = onFile(target, 'read', () => statSync(target, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) {
    if (rulesFileOf(target) === undefined) return target;
    const message =
      'this is a project and no pack; use "npm start", "npm test" and "npm run build" in it';
    throw InputError.at({ file: target }, message);
  }
  const ids = SHELF.map(({ id }) => id);
  throw InputError.at(
    { file: target },
    stats
      ? "this is a file; name the pack's folder instead"
      : `there is no such folder, and ${unknownWord(target, 'a shipped game', ids)}`,
  );
}
