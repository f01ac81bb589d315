import { type Game, type PackContents, type Problem, Problems } from '../core/index.ts';
import { type Pack, readSounds } from '../formats/index.ts';
import { type Manifest, readManifest } from '../formats/internal.ts';
import { SHELF, type ShelfEntry, shippedBehind } from './shelf.ts';

/** A pack that has been read and found sound, with the game that plays it. */
export interface OpenPack {
  readonly entry: ShelfEntry;
  readonly game: Game;
  readonly manifest: Manifest;
  readonly title: string;
  readonly contents: PackContents;
  readonly warnings: readonly Problem[];
}

/** @throws {InputError} with every problem of the pack. */
export async function openPack(
  pack: Pack,
  shippedPackOf: (game: string) => Pack | Promise<Pack>,
): Promise<OpenPack> {
  const problems = new Problems();
  const ids: string[] = SHELF.map(({ id }) => id);
  const manifest = readManifest(pack, ids, problems);
  const entry = SHELF[ids.indexOf(manifest.game)];

  const { game, readPack, castingOf } = await entry.headless();
  const shipped = await Promise.all(shippedBehind(entry).map(shippedPackOf));
  const contents = await readPack(pack, problems, shipped);
  problems.attempt(() => readSounds(pack));
  // The tests have checked the shipped pictures, so a player does not wait for that.
  if (castingOf && !shipped.includes(pack)) {
    const { checkArt } = await import('../formats/art/check-art.ts');
    problems.attempt(() => checkArt([pack, ...shipped], castingOf(pack, contents), problems));
  }
  problems.throwIfErrors();

  const title = manifest.title ?? manifest.name ?? entry.title;
  return { entry, game, manifest, title, contents, warnings: problems.list };
}
