import type { Instrument, Note, SoundLayer } from '../formats/internal.ts';

type Recipe = (pitch: number, seconds: number) => SoundLayer[];

/** A blown or bowed layer, which lasts as long as its note. */
function held(seconds: number, attack: number, fade: number) {
  return { attack, hold: Math.max(0, seconds - attack), fade };
}

const RECIPES: Record<Instrument, Recipe> = {
  // Two players never quite agree in pitch, and each note is tongued.
  brass: (pitch, seconds) => [
    { wave: 'saw', pitch, ...held(seconds, 0.03, 0.12), volume: 0.42, bright: 4, vibrato: 0.1 },
    { wave: 'saw', pitch: pitch * 1.003, ...held(seconds, 0.05, 0.12), volume: 0.14, bright: 3 },
    { wave: 'saw', pitch, attack: 0.025, fade: 0.16, volume: 0.22, bright: 7 },
  ],
  horn: (pitch, seconds) => [
    { wave: 'saw', pitch, ...held(seconds, 0.045, 0.16), volume: 0.6, bright: 2.4, vibrato: 0.05 },
  ],
  flute: (pitch, seconds) => [
    {
      wave: 'triangle',
      pitch,
      ...held(seconds, 0.06, 0.18),
      volume: 0.48,
      bright: 3,
      vibrato: 0.16,
    },
    { wave: 'sine', pitch: pitch * 2, ...held(seconds, 0.09, 0.14), volume: 0.08, vibrato: 0.16 },
    { wave: 'noise', pitch: pitch * 2, attack: 0.02, fade: 0.2, volume: 0.07 },
  ],
  pluck: (pitch, seconds) => [
    { wave: 'triangle', pitch, fade: Math.min(2, 0.2 + 3 * seconds), volume: 0.55 },
    { wave: 'saw', pitch, fade: Math.min(0.8, 0.1 + 1.5 * seconds), volume: 0.35, bright: 5 },
  ],
  // The overtones of a struck bar are not harmonics.
  bell: (pitch) => [
    { wave: 'sine', pitch, attack: 0.002, fade: 1.5, volume: 0.55 },
    { wave: 'sine', pitch: pitch * 2.76, attack: 0.002, fade: 0.45, volume: 0.12 },
  ],
  // Small speakers cannot play its fundamental, so it needs the harmonics to be heard at all.
  bass: (pitch, seconds) => [
    { wave: 'saw', pitch, ...held(seconds, 0.015, 0.12), volume: 0.5, bright: 3.5 },
    { wave: 'saw', pitch, attack: 0.012, fade: 0.25, volume: 0.3, bright: 8 },
  ],
  // A synthesiser: two oscillators a little out of tune, which beat against each other.
  lead: (pitch, seconds) => [
    { wave: 'square', pitch, ...held(seconds, 0.008, 0.14), volume: 0.3, bright: 5, vibrato: 0.2 },
    { wave: 'saw', pitch: pitch * 1.004, ...held(seconds, 0.012, 0.14), volume: 0.2, bright: 7 },
  ],
  pad: (pitch, seconds) => [
    { wave: 'saw', pitch, ...held(seconds, 0.12, 0.18), volume: 0.4, bright: 3.5 },
    { wave: 'saw', pitch: pitch * 1.005, ...held(seconds, 0.2, 0.18), volume: 0.14, bright: 3 },
  ],
  kick: () => [
    { wave: 'sine', pitch: 105, to: 42, fade: 0.28, volume: 0.75 },
    { wave: 'noise', pitch: 260, fade: 0.06, volume: 0.25 },
  ],
  snare: () => [
    { wave: 'noise', pitch: 3000, attack: 0.001, fade: 0.2, volume: 0.95 },
    { wave: 'triangle', pitch: 205, to: 165, attack: 0.001, fade: 0.09, volume: 0.45 },
  ],
  cymbal: () => [{ wave: 'noise', pitch: 7500, to: 5000, fade: 1.6, volume: 0.55 }],
  hat: () => [{ wave: 'noise', pitch: 8500, attack: 0.001, fade: 0.07, volume: 0.7 }],
};

/** The layers that play a note at full volume. */
export function layersOf({ instrument, key, seconds }: Note): SoundLayer[] {
  return RECIPES[instrument](440 * 2 ** ((key - 69) / 12), seconds);
}
