import type { PackFiles } from '../formats/index.ts';
import type { Label } from '../shelf/label.ts';
import { onShelf, SHELF, type ShelfEntry } from '../shelf/shelf.ts';
import { OWN_PACK_PATH, type Site } from '../shelf/site.ts';
import { fetchPack } from './fetch-pack.ts';

/** A game with the pack that this page plays it with. */
export interface Offer extends Omit<Label, 'game'> {
  /** The first part of its address. */
  readonly id: string;
  readonly entry: ShelfEntry;
  readonly saveKey: string;
  readonly isWatched?: boolean;
  /** A designer's pack. Without one, the game has its shipped pack. */
  files?(): Promise<PackFiles>;
}

export function offersOf({ own, start, isAlone }: Site): Offer[] {
  // A site of a 3D game has its flat view too, for a browser without WebGL.
  const alone = [start, onShelf(start ?? '')?.flat].flatMap((id) => onShelf(id ?? '') ?? []);
  return (isAlone ? alone : SHELF).map((entry) => {
    const { id, title } = entry;
    return own?.game === id
      ? { ...own, id, entry, saveKey: own.key, files: () => fetchPack(OWN_PACK_PATH) }
      : { id, entry, title, saveKey: id };
  });
}

/** What the dialog of saves needs to know of a game. */
export function savedGameOf({ saveKey, title, entry }: Offer) {
  return { saveKey, title, modes: async () => (await entry.headless()).game.modes };
}
