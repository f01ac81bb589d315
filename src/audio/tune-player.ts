import type { Tune } from '../formats/index.ts';
import type { Note } from '../formats/internal.ts';
import { Fader } from './fader.ts';
import { layersOf } from './instruments.ts';
import { playBuffer, toBuffer } from './playback.ts';

/** Notes are handed to the audio clock this far ahead, so that a slow frame is never heard. */
const LOOK_AHEAD_SECONDS = 1;
const TOP_UP_MILLISECONDS = 200;
const LEAD_IN_SECONDS = 0.1;
/** Leaves room for a whole band, and for the effects above it. */
const NOTE_VOLUME = 0.25;
/** Voices sit in the middle, on the left and on the right by turns. */
const SEATS = [0, -0.35, 0.35];

/** One performance of a tune, which begins at once. */
export class TunePlayer {
  /** Infinite if it loops. */
  readonly seconds: number;
  readonly #fader: Fader;
  readonly #notes: readonly (Note & { readonly pan: number })[];
  readonly #loopSeconds: number | undefined;
  readonly #buffers = new Map<string, AudioBuffer>();
  readonly #timer: ReturnType<typeof setInterval>;
  /** When the present pass through the tune began, on the context's clock. */
  #passStart: number;
  #next = 0;

  constructor(bus: AudioNode, tune: Tune, loop: boolean, riseSeconds = 0, from = 0) {
    const { context } = bus;
    this.seconds = loop ? Infinity : tune.seconds;
    this.#fader = new Fader(bus, riseSeconds);
    this.#notes = tune.voices
      .flatMap(({ notes }, voice) =>
        notes.map((note) => ({ ...note, pan: SEATS[voice % SEATS.length] })),
      )
      .filter(({ start }) => loop || start >= from)
      .sort((a, b) => a.start - b.start);
    this.#loopSeconds = loop ? tune.seconds : undefined;
    // Synthesis takes time, which would make the opening late if the clock were running already.
    for (const note of this.#notes)
      if (Math.abs(note.start - from) < LOOK_AHEAD_SECONDS) this.#bufferOf(note);
    this.#passStart = context.currentTime + LEAD_IN_SECONDS - from;

    const topUp = () => this.scheduleUntil(context.currentTime + LOOK_AHEAD_SECONDS);
    this.#timer = setInterval(topUp, TOP_UP_MILLISECONDS);
    topUp();
  }

  /** How far into this pass through the tune the audio clock is. It starts a little short. */
  get time(): number {
    return this.#fader.input.context.currentTime - this.#passStart;
  }

  get secondsLeft(): number {
    return this.#passStart + this.seconds - this.#fader.input.context.currentTime;
  }

  /** Hands over the notes that start before `time`. Any that a stall has made late are left out. */
  scheduleUntil(time: number): void {
    const now = this.#fader.input.context.currentTime;
    while (this.#next < this.#notes.length) {
      const note = this.#notes[this.#next];
      const when = this.#passStart + note.start;
      if (when >= time) return;
      if (when >= now) {
        const volume = NOTE_VOLUME * note.volume ** 2;
        playBuffer(this.#bufferOf(note), this.#fader.input, { when, volume, pan: note.pan });
      }
      this.#next++;
      if (this.#next === this.#notes.length && this.#loopSeconds !== undefined) {
        this.#next = 0;
        this.#passStart += this.#loopSeconds;
      }
    }
    clearInterval(this.#timer);
  }

  /** Fades out and leaves the graph. */
  stop(fadeSeconds?: number): void {
    // A short fade is over before the notes that were handed over are; a long one needs more.
    if (fadeSeconds === undefined) clearInterval(this.#timer);
    this.#fader.close(() => clearInterval(this.#timer), fadeSeconds);
  }

  #bufferOf(note: Note): AudioBuffer {
    const name = `${note.instrument} ${note.key} ${note.seconds.toFixed(2)}`;
    const buffer = this.#buffers.get(name) ?? toBuffer(this.#fader.input.context, layersOf(note));
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
