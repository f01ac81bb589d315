import { UNDER_WAY, type UnderWay } from '../under-way.ts';
import { fingerprintOf } from './file.ts';
import { type Records, readable } from './records.ts';

/** Where a stored value is. */
export interface Place {
  readonly key: readonly string[];
  readonly place: number;
}

/**
 * A play that is kept, but is not the one under way: an import brought it, its game failed, or it
 * could not be read once and play went on in a later place.
 */
export interface SetAside extends UnderWay, Place {
  readonly pack: string;
  readonly savedAt: number;
  /** Of the play that is under way in its place, if there still is one. */
  readonly otherSavedAt?: number;
}

export const isUnderWay = (key: readonly string[]) => key.length === 4 && key[1] === 'under-way';
export const isSetAside = (key: readonly string[]) => key.length === 5 && key[1] === 'set-aside';

/** The key of the play under way, for one of either kind. */
export function underWayKeyOf([pack, , level, mode]: readonly string[]): string[] {
  return [pack, 'under-way', level, mode];
}

export function playAt(records: Records, key: readonly string[]) {
  return readable(UNDER_WAY.read, records.placesOf(key).at(-1));
}

/** The key that a play has while it is set aside. The same play always gets the same. */
export function asideKeyOf([pack, , level, mode]: readonly string[], { save }: { save: unknown }) {
  return [pack, 'set-aside', level, mode, fingerprintOf(save)];
}

/** The latest first. */
export function listSetAside(records: Records): SetAside[] {
  return records.all
    .filter(({ key }) => isSetAside(key) || isUnderWay(key))
    .flatMap(({ key, places }) => {
      const [pack, , level, mode] = key;
      const otherSavedAt = playAt(records, underWayKeyOf(key))?.savedAt;
      return places.flatMap((_, place) => {
        const play = asideAt(records, { key, place });
        return play ? [{ key, place, pack, level, mode, savedAt: play.savedAt, otherSavedAt }] : [];
      });
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Leaves a level with no play under way, and keeps the one that it had. */
export function setAside(records: Records, key: readonly string[]): void {
  const play = playAt(records, key);
  if (!play) return;
  records.put(key, null, UNDER_WAY.read);
  records.put(asideKeyOf(key, play), play, UNDER_WAY.read);
}

/** Puts a play under way, and sets aside the one that was. */
export function takeUp(records: Records, where: Place): void {
  const play = asideAt(records, where);
  if (!play) return;
  const key = underWayKeyOf(where.key);
  discard(records, where);
  setAside(records, key);
  records.put(key, play, UNDER_WAY.read);
}

export function discard(records: Records, where: Place): void {
  if (!asideAt(records, where)) return;
  if (isLast(records, where)) records.removeLast(where.key);
  else records.empty(where.key, where.place);
}

function asideAt(records: Records, where: Place) {
  if (isUnderWay(where.key) && isLast(records, where)) return undefined;
  return readable(UNDER_WAY.read, records.placesOf(where.key)[where.place]);
}

function isLast(records: Records, { key, place }: Place): boolean {
  return place === records.placesOf(key).length - 1;
}
