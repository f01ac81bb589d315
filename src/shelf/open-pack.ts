import { type Contents, type Game, InputError, type Problem, Problems } from '../core/index.ts';
import {
  type Manifest,
  type Pack,
  readManifest,
  readSounds,
  unknownWord,
} from '../formats/index.ts';
import { onShelf, SHELF, type ShelfEntry, shippedBehind } from './shelf.ts';

/** A pack that has been read and found sound, with the game that plays it. */
export interface OpenPack {
  readonly entry: ShelfEntry;
  readonly game: Game;
  readonly manifest: Manifest;
  readonly title: string;
  readonly contents: Contents;
  readonly warnings: readonly Problem[];
}

/** @throws {InputError} with every problem of the pack. */
export async function openPack(
  pack: Pack,
  shippedPackOf: (game: string) => Pack | Promise<Pack>,
): Promise<OpenPack> {
  const manifest = readManifest(pack);
  const entry = onShelf(manifest.game);
  if (!entry) {
    const ids = SHELF.map(({ id }) => id);
    throw InputError.at({ file: 'pack.txt' }, unknownWord(manifest.game, 'a game', ids));
  }

  const { game, readPack } = await entry.headless();
  const shipped = await Promise.all(shippedBehind(entry).map(shippedPackOf));
  const problems = new Problems();
  const contents = await readPack(pack, problems, shipped);
  problems.attempt(() => readSounds(pack));
  problems.throwIfErrors();

  const title = manifest.title ?? manifest.name ?? entry.title;
  return { entry, game, manifest, title, contents, warnings: problems.list };
}
