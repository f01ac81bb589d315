import { InputError } from '../core/index.ts';
import { Pack } from '../formats/index.ts';
import { openPack } from '../shelf/open-pack.ts';
import { type ShelfEntry, shippedBehind } from '../shelf/shelf.ts';
import { fetchShipped } from './fetch-pack.ts';
import type { Offer } from './offer.ts';

/** A game's rules and view, with the pack that it is offered with. */
export async function loadGame(offer: Offer) {
  const [view, fallbacks, own] = await Promise.all([
    offer.entry.view(),
    fetchFallbacks(offer.entry),
    offer.files?.(),
  ]);
  const pack = own ? new Pack(own) : fallbacks[0];
  const { game, title, contents } = await openFor(offer.entry, pack, fallbacks);
  return { view, props: { game, title, contents, pack, fallbacks, saveKey: offer.saveKey } };
}

export function fetchFallbacks(entry: ShelfEntry): Promise<Pack[]> {
  return Promise.all(shippedBehind(entry).map(fetchShipped));
}

/** Opens a pack, which has to be for the game whose `fallbacks` these are. */
export async function openFor(entry: ShelfEntry, pack: Pack, fallbacks: readonly Pack[]) {
  const shipped: readonly string[] = shippedBehind(entry);
  const opened = await openPack(
    pack,
    (wanted) => fallbacks[shipped.indexOf(wanted)] ?? fetchShipped(wanted),
  );
  if (opened.entry === entry) return opened;
  const message = `the pack's game is now ${opened.entry.id}; start "gridwright play" again`;
  throw InputError.at({ file: 'pack.txt' }, message);
}
