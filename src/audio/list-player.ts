import { FilePlayer } from './file-player.ts';
import type { Playlist } from './playlist.ts';
import { TunePlayer } from './tune-player.ts';

const OVERLAP_SECONDS = 2;
/** A fade spends its second half almost silent. */
const FADE_OUT_SECONDS = 2 * OVERLAP_SECONDS;
const WATCH_MILLISECONDS = 100;

/** Plays a list from its next track on, each fading into the one after. */
export class ListPlayer {
  readonly #context: AudioContext;
  readonly #bus: AudioNode;
  readonly #list: Playlist;
  readonly #timer: ReturnType<typeof setInterval>;
  #playing: TunePlayer | FilePlayer | undefined;

  constructor(context: AudioContext, bus: AudioNode, list: Playlist) {
    this.#context = context;
    this.#bus = bus;
    this.#list = list;
    this.#timer = setInterval(() => this.#watch(), WATCH_MILLISECONDS);
    this.#playNext(0);
  }

  setPaused(isPaused: boolean): void {
    if (this.#playing instanceof FilePlayer) this.#playing.setPaused(isPaused);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#playing?.stop();
    this.#playing = undefined;
  }

  /** It asks the track and not the wall clock, since a track stands still in a hidden tab. */
  #watch(): void {
    if (!this.#playing) return;
    const { seconds, secondsLeft } = this.#playing;
    const overlap = Math.min(OVERLAP_SECONDS, seconds / 4);
    if (secondsLeft > overlap) return;
    this.#playing.stop(FADE_OUT_SECONDS);
    this.#playNext(overlap);
  }

  #playNext(riseSeconds: number): void {
    const track = this.#list.next();
    if (!track) this.stop();
    else if ('voices' in track) {
      // A tune by itself loops without a seam, as it was written to.
      this.#playing = new TunePlayer(this.#bus, track, this.#list.length === 1, riseSeconds);
    } else {
      const onFail = () => this.#skip(track);
      this.#playing = new FilePlayer(this.#context, this.#bus, track, riseSeconds, onFail);
    }
  }

  #skip(file: File): void {
    const failed = this.#playing;
    this.#list.skip(file);
    // Whoever heard of it may have put on other music.
    if (this.#playing !== failed) return;
    failed?.stop(0);
    this.#playNext(0);
  }
}
