import { signal } from '@preact/signals';
import { type Mixer, Playlist } from 'gridwright/audio';
import type { Tune } from 'gridwright/formats';

/** Lists of tracks call themselves audio, and a file of no known type may be. */
const MAY_PLAY = /^(?:$|audio\/(?!.*(?:mpegurl|scpls))|video\/|application\/(?:ogg|octet-stream))/;

/** Puts on a pack's music, or the player's own files in its place. */
export class Jukebox {
  /** How many of the player's files are on the list. */
  readonly ownFiles = signal(0);
  /** The names of files that could not be played, until the player has seen them. */
  readonly skipped = signal<readonly string[]>([]);
  readonly #mixer: Mixer;
  readonly #tunes: ReadonlyMap<string, Tune>;
  readonly #lists = new Map<string, Playlist>();
  #own: Playlist | undefined;
  /** The music that was last asked for, unless a single tune has taken its place. */
  #wanted: string | undefined;

  constructor(mixer: Mixer, tunes: ReadonlyMap<string, Tune>) {
    this.#mixer = mixer;
    this.#tunes = tunes;
  }

  /** The tunes called `name` or `name-…` in turn, or else the player's files. */
  playMusic(name: string): void {
    this.#wanted = name;
    const list = this.#lists.get(name) ?? Playlist.named(name, this.#tunes);
    this.#lists.set(name, list);
    this.#mixer.playTracks(this.#own?.length ? this.#own : list);
  }

  /** One tune, which the player's files never replace. Without a name, silence. */
  playTune(name: string | undefined, loop = false): void {
    this.#wanted = undefined;
    this.#mixer.playTune(name === undefined ? undefined : this.#tunes.get(name), { loop });
  }

  /** Replaces the player's files. With none that plays, the pack's music returns. */
  choose(picked: readonly File[]): void {
    // A folder brings hidden files along, of which the player knows nothing.
    const files = picked.filter(({ name }) => !name.startsWith('.'));
    this.skipped.value = files.filter(({ type }) => !MAY_PLAY.test(type)).map(({ name }) => name);
    this.#own = Playlist.ofFiles(
      files.filter(({ type }) => MAY_PLAY.test(type)),
      ({ name }) => {
        this.skipped.value = [...this.skipped.value, name];
        this.#follow();
      },
    );
    this.#follow();
  }

  #follow(): void {
    this.ownFiles.value = this.#own?.length ?? 0;
    if (this.#wanted !== undefined) this.playMusic(this.#wanted);
  }
}
