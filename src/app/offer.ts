import type { ShelfEntry } from '../shelf/shelf.ts';
import { OWN_PACK_PATH, type Site, shippedPackPath } from '../shelf/site.ts';

/** Which pack this site plays a game with. */
export function offerOf({ id, title }: ShelfEntry, { own }: Site) {
  return own?.game === id
    ? { title: own.title, saveKey: own.key, path: OWN_PACK_PATH }
    : { title, saveKey: id, path: shippedPackPath(id) };
}

export function isOffered({ id }: ShelfEntry, { start, isAlone }: Site): boolean {
  return !isAlone || id === start;
}
