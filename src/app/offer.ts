import type { PackFiles } from '../formats/index.ts';
import type { Label } from '../shelf/label.ts';
import { SHELF, type ShelfEntry } from '../shelf/shelf.ts';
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
  return SHELF.filter(({ id }) => !isAlone || id === start).map((entry) => {
    const { id, title } = entry;
    return own?.game === id
      ? { ...own, id, entry, saveKey: own.key, files: () => fetchPack(OWN_PACK_PATH) }
      : { id, entry, title, saveKey: id };
  });
}
