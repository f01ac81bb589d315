import { openPack } from '../shelf/open-pack.ts';
import type { ShelfEntry } from '../shelf/shelf.ts';
import { type Site, shippedPackPath } from '../shelf/site.ts';
import { fetchPack } from './fetch-pack.ts';
import { offerOf } from './offer.ts';

/** A game's rules and view, with the pack that this site plays it with. */
export async function loadGame(entry: ShelfEntry, site: Site) {
  const { saveKey, path } = offerOf(entry, site);
  const shippedPath = shippedPackPath(entry.id);
  const [view, fallback, own] = await Promise.all([
    entry.view(),
    fetchPack(shippedPath),
    path === shippedPath ? undefined : fetchPack(path),
  ]);
  const pack = own ?? fallback;
  const { game, title, contents } = await openPack(pack, () => fallback);
  return { game, view, props: { title, contents, pack, fallback, saveKey } };
}
