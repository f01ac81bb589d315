import type { Tune } from '../formats/index.ts';

/** A tune of a pack, or an audio file of the player's. */
export type Track = Tune | File;

/**
 * Tracks that take turns, in a loop. It keeps its place, so that music which was interrupted goes
 * on with the next track.
 *
 * @example
 * mixer.playTracks(Playlist.named('set', tunes));
 */
export class Playlist {
  readonly #tracks: Track[];
  readonly #onSkip: ((file: File) => void) | undefined;
  #next = 0;

  /** The tunes called `name` or `name-…`, in the order of their names. */
  static named(name: string, tunes: ReadonlyMap<string, Tune>): Playlist {
    const found = [...tunes].filter(([other]) => other === name || other.startsWith(`${name}-`));
    return new Playlist(inOrder(found, ([other]) => other).map(([, tune]) => tune));
  }

  /** Files in the order of their paths. `onSkip` hears of each that turns out not to play. */
  static ofFiles(files: readonly File[], onSkip: (file: File) => void): Playlist {
    return new Playlist(
      inOrder(files, (file) => file.webkitRelativePath || file.name),
      onSkip,
    );
  }

  private constructor(tracks: Track[], onSkip?: (file: File) => void) {
    this.#tracks = tracks;
    this.#onSkip = onSkip;
  }

  get length(): number {
    return this.#tracks.length;
  }

  /** @internal The track whose turn it is, unless the list is empty. */
  next(): Track | undefined {
    if (this.#next >= this.#tracks.length) this.#next = 0;
    return this.#tracks.at(this.#next++);
  }

  /** @internal Takes a file off the list for good. */
  skip(file: File): void {
    const at = this.#tracks.indexOf(file);
    if (at < 0) return;
    this.#tracks.splice(at, 1);
    if (at < this.#next) this.#next--;
    this.#onSkip?.(file);
  }
}

/** As people count: 2 comes before 10. */
function inOrder<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return items.toSorted((a, b) => compare(nameOf(a), nameOf(b)));
}
