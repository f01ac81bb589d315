import { Fader } from './fader.ts';

/** Files are mastered far louder than the tunes, and would drown the effects. */
const FILE_VOLUME = 0.5;

/** One playing of an audio file. It is streamed, so a long one takes no more memory. */
export class FilePlayer {
  readonly #audio: HTMLAudioElement;
  readonly #fader: Fader;
  readonly #listening = new AbortController();

  /** `onFail` is called if the browser cannot play the file. */
  constructor(
    context: AudioContext,
    bus: AudioNode,
    file: File,
    riseSeconds: number,
    onFail: () => void,
  ) {
    this.#fader = new Fader(bus, riseSeconds);
    this.#audio = new Audio(URL.createObjectURL(file));
    this.#audio.volume = FILE_VOLUME;
    this.#audio.addEventListener('error', onFail, { signal: this.#listening.signal });
    context.createMediaElementSource(this.#audio).connect(this.#fader.input);
    this.setPaused(document.hidden);
  }

  /** Infinite until the browser knows. */
  get seconds(): number {
    return this.#audio.duration || Infinity;
  }

  get secondsLeft(): number {
    return this.#audio.ended ? 0 : this.seconds - this.#audio.currentTime;
  }

  /** A file keeps its own time, and would run on unheard while the context is suspended. */
  setPaused(isPaused: boolean): void {
    if (isPaused) this.#audio.pause();
    // A bad file also fires `error`, and a start that is not allowed is tried at the next gesture.
    else if (!this.#audio.ended) this.#audio.play().catch(() => {});
  }

  stop(fadeSeconds?: number): void {
    this.#listening.abort();
    this.#fader.close(() => {
      URL.revokeObjectURL(this.#audio.src);
      // Only loading nothing makes a browser give its decoder back.
      this.#audio.removeAttribute('src');
      this.#audio.load();
    }, fadeSeconds);
  }
}
