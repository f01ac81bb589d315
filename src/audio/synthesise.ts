import type { SoundLayer } from '../formats/internal.ts';
import { Filter } from './filter.ts';
import { oscillator } from './oscillator.ts';

const USUAL = { at: 0, attack: 0.004, hold: 0, fade: 0.15, volume: 1, bright: 6, vibrato: 0 };
const VIBRATO_HERTZ = 5.3;
/** A player lets a note settle before making it waver. */
const VIBRATO_ONSET_SECONDS = 0.35;
const SEMITONE = 2 ** (1 / 12) - 1;

/** The samples of layers sounding together, turned down if their sum would clip. */
export function synthesise(
  layers: readonly SoundLayer[],
  sampleRate: number,
): Float32Array<ArrayBuffer> {
  const filled = layers.map((layer) => ({ ...USUAL, to: layer.pitch, ...layer }));
  const seconds = Math.max(
    ...filled.map(({ at, attack, hold, fade }) => at + attack + hold + fade),
  );
  const samples = new Float32Array(Math.ceil(seconds * sampleRate));
  for (const layer of filled) addLayer(samples, layer, sampleRate);

  let peak = 1;
  for (let index = 0; index < samples.length; index++)
    peak = Math.max(peak, Math.abs(samples[index]));
  return peak > 1 ? samples.map((sample) => sample / peak) : samples;
}

function addLayer(samples: Float32Array, layer: Required<SoundLayer>, sampleRate: number): void {
  const { wave, attack, hold, fade, volume, bright, vibrato } = layer;
  const first = Math.floor(layer.at * sampleRate);
  const count = Math.floor((attack + hold + fade) * sampleRate);
  const glide = (layer.to / layer.pitch) ** (1 / count);
  const oscillate = oscillator(wave);
  const filter = new Filter();
  // Frequencies from here on are in cycles a sample.
  let pitch = layer.pitch / sampleRate;

  for (let index = 0; index < count; index++) {
    const time = index / sampleRate;
    const level = envelope(time, layer);
    const frequency = vibrato === 0 ? pitch : pitch * (1 + vibrato * SEMITONE * waver(time));
    let sample = oscillate(frequency);
    if (wave === 'noise') sample = filter.bandOfNoise(sample, frequency);
    // Real instruments are brighter the louder they are; without this a wave is a bare beep.
    else if (wave !== 'sine') sample = filter.lowPass(sample, pitch * (1 + (bright - 1) * level));
    samples[first + index] += sample * level * volume;
    pitch *= glide;
  }
}

/** From 0 up to 1 and back. The fade is a cube: it sounds like a natural decay, yet ends at 0. */
function envelope(time: number, { attack, hold, fade }: Required<SoundLayer>): number {
  if (time < attack) return time / attack;
  const left = Math.min(1, (attack + hold + fade - time) / fade);
  return left * left * left;
}

function waver(time: number): number {
  return Math.min(1, time / VIBRATO_ONSET_SECONDS) * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
}
