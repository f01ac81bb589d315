import { FILES, LABELS } from '../engine-keys.ts';
import { bestOf, PROGRESS } from '../progress.ts';
import { gameOf, SETTINGS } from '../settings.ts';
import { UNDER_WAY } from '../under-way.ts';
import { fingerprintOf } from './file.ts';
import { type Records, readable, type StoredRecord } from './records.ts';
import { asideKeyOf, isSetAside, isUnderWay, playAt, underWayKeyOf } from './set-aside.ts';

/** What an import did with a record. What `differs` or is `unreadable` is not put to use. */
export interface Merged {
  readonly kind:
    | 'scores'
    | 'plays'
    | 'setAside'
    | 'settings'
    | 'pack'
    | 'choices'
    | 'differs'
    | 'unreadable';
  readonly key: readonly string[];
  readonly count: number;
}

type Tell = (kind: Merged['kind'], count?: number) => void;

/** How one kind of record is read, and merged with what the store has under its key. */
interface Kind {
  read(stored: unknown): unknown;
  merge(ours: Records, theirs: StoredRecord, tell: Tell): void;
}

/** Adds a file's records to a store's. Nothing of ours is lost, and a second time nothing changes. */
export function mergeRecords(ours: Records, theirs: readonly StoredRecord[]): Merged[] {
  const merged: Merged[] = [];
  // A play that is set aside has to see the one that will be under way.
  for (const record of theirs.toSorted((a, b) => +isSetAside(a.key) - +isSetAside(b.key))) {
    const { key, places } = record;
    const tell: Tell = (kind, count = 1) => count > 0 && merged.push({ kind, key, count });
    const { read, merge } = kindOf(key);
    const isUsed = (stored: unknown, place: number) =>
      readable(read, stored) !== undefined &&
      (place === places.length - 1 || read === PROGRESS.read || read === UNDER_WAY.read);

    const own = ours.placesOf(key);
    const strays = places.filter((stored, place) => stored !== null && !isUsed(stored, place));
    tell('unreadable', strays.filter((stray) => !own.some((one) => isSame(one, stray))).length);
    if (own.length === 0) {
      // What cannot be used comes along where it is in nobody's way, for a version that can read it.
      const isLastUsed = isUsed(places.at(-1), places.length - 1);
      for (const stored of isLastUsed ? places.slice(0, -1) : places) ours.append(key, stored);
      if (isLastUsed && places.length > 1) ours.append(key, null);
      if (read === UNDER_WAY.read) tell('setAside', places.slice(0, -1).filter(isUsed).length);
    }
    merge(ours, record, tell);
  }
  return merged;
}

function kindOf(key: readonly string[]): Kind {
  if (isUnderWay(key) || isSetAside(key)) return { read: UNDER_WAY.read, merge: mergePlays };
  if (key.length === 1 && key[0] === 'settings')
    return { read: SETTINGS.read, merge: mergeSettings };
  const isKept = key[0] === LABELS || key[0] === FILES;
  if (key.length === 2 && key[1] === 'progress' && !isKept)
    return { read: PROGRESS.read, merge: mergeProgress };
  return { read: (stored) => stored, merge: mergeWhole };
}

function mergeProgress(ours: Records, { key, places }: StoredRecord, tell: Tell): void {
  const bestIn = (all: readonly unknown[]) =>
    all.flatMap((one) => readable(PROGRESS.read, one)?.best ?? []);
  const own = bestIn(ours.placesOf(key));
  // Of equal scores the later counts, which leaves ours in place.
  const best = bestOf([...bestIn(places), ...own]);
  const old = new Set(own);
  const risen = best.filter((entry) => !old.has(entry)).length;
  if (risen > 0) ours.put(key, PROGRESS.stamp({ best }), PROGRESS.read);
  tell('scores', risen);
}

/** What the player has changed here stays. Keys go by whole games, so that none gets two actions. */
function mergeSettings(ours: Records, { key, places }: StoredRecord, tell: Tell): void {
  const [own, other] = [ours.placesOf(key), places].map(
    (all) => readable(SETTINGS.read, all.at(-1))?.changed ?? {},
  );
  const rebound = new Set(Object.keys(own.keys ?? {}).map(gameOf));
  const keys = Object.entries(other.keys ?? {}).filter(([action]) => !rebound.has(gameOf(action)));
  const added = Object.entries(other).filter(
    ([name, value]) => name !== 'keys' && value !== undefined && !Object.hasOwn(own, name),
  );
  const changed = { ...own, ...Object.fromEntries(added) };
  if (keys.length > 0) changed.keys = { ...own.keys, ...Object.fromEntries(keys) };
  const count = added.length + keys.length;
  if (count > 0) ours.put(key, SETTINGS.stamp({ changed }), SETTINGS.read);
  tell('settings', count);
}

function mergePlays(ours: Records, record: StoredRecord, tell: Tell): void {
  const { key, places } = record;
  mergeLastPlay(ours, record, tell);
  for (const stored of places.slice(0, -1)) {
    const play = readable(UNDER_WAY.read, stored);
    if (!play) continue;
    const aside = asideKeyOf(key, play);
    const held = [key, underWayKeyOf(key), aside].flatMap((one) => ours.placesOf(one));
    if (held.some((one) => isSame(readable(UNDER_WAY.read, one)?.save, play.save))) continue;
    ours.put(aside, play, UNDER_WAY.read);
    tell('setAside');
  }
}

function mergeLastPlay(ours: Records, { key, places }: StoredRecord, tell: Tell): void {
  const play = readable(UNDER_WAY.read, places.at(-1));
  if (!play) return;
  const own = playAt(ours, underWayKeyOf(key));
  const aside = asideKeyOf(key, play);
  if ((own && isSame(own.save, play.save)) || playAt(ours, aside)) return;
  const goesAside = own || isSetAside(key);
  ours.put(goesAside ? aside : key, play, UNDER_WAY.read);
  tell(goesAside ? 'setAside' : 'plays');
}

/** Only its game knows what is in it, so it is taken whole or not at all. */
function mergeWhole(ours: Records, { key, places }: StoredRecord, tell: Tell): void {
  const [own, other] = [ours.placesOf(key).at(-1), places.at(-1)];
  if (other === null || isSame(own, other)) return;
  if (own == null) ours.put(key, other, (stored) => stored);
  if (key[0] === LABELS) return;
  if (own != null) tell('differs');
  else tell(key[0] === FILES ? 'pack' : 'choices');
}

function isSame(a: unknown, b: unknown): boolean {
  return readable(fingerprintOf, [a]) === fingerprintOf([b]);
}
