import { openPack } from '../shelf/open-pack.ts';
import { type ShelfEntry, shippedBehind } from '../shelf/shelf.ts';
import { type Site, shippedPackPath } from '../shelf/site.ts';
import { fetchPack } from './fetch-pack.ts';
import { offerOf } from './offer.ts';

/** A game's rules and view, with the pack that this site plays it with. */
export async function loadGame(entry: ShelfEntry, site: Site) {
  const { saveKey, path } = offerOf(entry, site);
  const shipped = shippedBehind(entry);
  const [view, fallbacks, own] = await Promise.all([
    entry.view(),
    Promise.all(shipped.map((id) => fetchPack(shippedPackPath(id)))),
    path === shippedPackPath(entry.id) ? undefined : fetchPack(path),
  ]);
  const pack = own ?? fallbacks[0];
  const { game, title, contents } = await openPack(
    pack,
    (wanted) => fallbacks.find((_, at) => shipped[at] === wanted) ?? fallbacks[0],
  );
  return { game, view, props: { game, title, contents, pack, fallbacks, saveKey } };
}
