import type { Sound } from '../formats/index.ts';
import { playBuffer, toBuffer } from './playback.ts';

const MOST_VOICES = 32;
/** So that a hail of arrows leaves room for the horn. */
const MOST_VOICES_OF_A_SOUND = 4;

/** Plays effects, and leaves out those that would only add to a din. */
export class EffectsPlayer {
  readonly #output: AudioNode;
  readonly #buffers = new WeakMap<Sound, AudioBuffer>();
  readonly #startedThisFrame = new Set<Sound>();
  readonly #sounding: Sound[] = [];

  constructor(output: AudioNode) {
    this.#output = output;
  }

  play(sound: Sound, pan: number, volume: number): void {
    if (!this.#hasRoomFor(sound)) return;
    if (this.#startedThisFrame.size === 0)
      requestAnimationFrame(() => this.#startedThisFrame.clear());
    this.#startedThisFrame.add(sound);

    const buffer = this.#buffers.get(sound) ?? toBuffer(this.#output.context, sound.layers);
    this.#buffers.set(sound, buffer);
    const semitones = sound.vary * (2 * Math.random() - 1);
    const playback = { pan, volume: volume * sound.volume, rate: 2 ** (semitones / 12) };
    this.#sounding.push(sound);
    playBuffer(buffer, this.#output, playback).addEventListener('ended', () => {
      this.#sounding.splice(this.#sounding.indexOf(sound), 1);
    });
  }

  #hasRoomFor(sound: Sound): boolean {
    return (
      !this.#startedThisFrame.has(sound) &&
      this.#sounding.length < MOST_VOICES &&
      this.#sounding.filter((other) => other === sound).length < MOST_VOICES_OF_A_SOUND
    );
  }
}
