import { UNDER_WAY, type UnderWay } from '../under-way.ts';
import { fingerprintOf } from './file.ts';
import { type Records, readable } from './records.ts';

/** A play for a level and mode that had another under way when it was imported. */
export interface SetAside extends UnderWay {
  readonly key: readonly string[];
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
    .flatMap(({ key }) => {
      const play = isSetAside(key) && playAt(records, key);
      if (!play) return [];
      const [pack, , level, mode] = key;
      const otherSavedAt = playAt(records, underWayKeyOf(key))?.savedAt;
      return [{ key, pack, level, mode, savedAt: play.savedAt, otherSavedAt }];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Puts a play under way, and sets aside the one that was. */
export function takeUp(records: Records, key: readonly string[]): void {
  const [play, other] = [playAt(records, key), playAt(records, underWayKeyOf(key))];
  if (!play) return;
  records.removeLast(key);
  records.put(underWayKeyOf(key), play, UNDER_WAY.read);
  if (other) records.put(asideKeyOf(key, other), other, UNDER_WAY.read);
}

export function discard(records: Records, key: readonly string[]): void {
  if (playAt(records, key)) records.removeLast(key);
}
