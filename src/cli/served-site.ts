import { basename, resolve } from 'node:path';
import { InputError, Problems } from '../core/index.ts';
import { Pack } from '../formats/index.ts';
import { type Manifest, readManifest } from '../formats/internal.ts';
import { type Label, labelOf, onShelf, openPack, SHELF, type Site } from '../shelf/index.ts';
import { printProblems } from './output.ts';
import { readPackFolder, shippedPack } from './pack-folder.ts';
import { folderOfTarget, openTarget } from './target.ts';

/**
 * What `play` tells the page of its target. A pack with errors is served too, if its game can be told.
 * Until it is mended it is read at each asking, as the mend may give it another name or game.
 */
export async function servedSite(target: string): Promise<() => Promise<Site>> {
  if (onShelf(target)) {
    const { game } = await openTarget(target);
    return async () => ({ start: game.id });
  }
  let reading = await read(folderOfTarget(target));
  printProblems(reading.problems);
  return async () => {
    if (!reading.isSound) reading = await read(target).catch(() => reading);
    return reading.site;
  };
}

async function read(folder: string) {
  const name = basename(resolve(folder));
  const pack = new Pack(readPackFolder(folder));
  try {
    const opened = await openPack(pack, shippedPack);
    const site = siteOf(name, opened.manifest, labelOf(pack, opened));
    return { site, problems: opened.warnings, isSound: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const games = SHELF.map(({ id }) => id);
    const manifest = readManifest(pack, games, new Problems());
    const site = siteOf(name, manifest, { game: manifest.game, title: manifest.title ?? name });
    return { site, problems: error.problems, isSound: false };
  }
}

function siteOf(folderName: string, manifest: Manifest, label: Label): Site {
  // The folder's name counts too, as a pack that began as a copy may still have its model's name.
  const key = [label.game, folderName, manifest.name ?? ''].join('/');
  return { start: label.game, own: { ...label, key, isWatched: true } };
}
