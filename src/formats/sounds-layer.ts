import { BadValue } from './catalog/bad-value.ts';
import { field } from './catalog/field.ts';
import { quote } from './wording.ts';

const WAVES = ['sine', 'triangle', 'saw', 'square', 'noise'] as const;

/** One oscillator of a sound. Times are in seconds. It rises, holds, and fades to nothing. */
export interface SoundLayer {
  readonly wave: (typeof WAVES)[number];
  /** In hertz. For noise, the middle of its band. */
  readonly pitch: number;
  /** The pitch that it has glided to by its end. */
  readonly to?: number;
  /** When it starts. */
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly fade?: number;
  readonly volume?: number;
  /** The highest harmonic that rings freely when it is loudest. It grows duller as it fades. */
  readonly bright?: number;
  /** How far the pitch wavers, in semitones. */
  readonly vibrato?: number;
}

const WAVE = field.oneOf(WAVES, 'a wave');
const PITCH = field.number({ least: 20, most: 16_000 });

/** The least attack and fade are what it takes to start and stop without a click. */
const FIGURES = {
  to: PITCH,
  at: field.number({ most: 3 }),
  attack: field.number({ least: 0.001, most: 3 }),
  hold: field.number({ most: 3 }),
  fade: field.number({ least: 0.005, most: 3 }),
  volume: field.fraction({ most: 1 }),
  bright: field.number({ least: 1, most: 50 }),
  vibrato: field.number({ most: 12 }),
};

type Figure = keyof typeof FIGURES;

const FIGURE = field.oneOf(Object.keys(FIGURES) as Figure[], 'a figure of a layer');

/** Reads a wave, a pitch and then named figures, such as `sine 880 to 440 fade 0.2`. */
export function parseLayer(text: string): SoundLayer {
  const [waveWord, pitchWord, ...words] = text.split(/\s+/);
  const wave = WAVE.parse(waveWord, 'the wave');
  if (pitchWord === undefined) throw new BadValue(`a layer needs a pitch, as in "${wave} 440"`);
  const pitch = PITCH.parse(pitchWord, 'the pitch');

  const figures: Partial<Record<Figure, number>> = {};
  for (let index = 0; index < words.length; index += 2) {
    const figure = FIGURE.parse(words[index], 'a figure');
    if (figure in figures) throw new BadValue(`${quote(figure)} is given twice in this layer`);
    if (index + 1 === words.length) throw new BadValue(`${quote(figure)} needs a number after it`);
    figures[figure] = FIGURES[figure].parse(words[index + 1], quote(figure));
  }
  return { wave, pitch, ...figures };
}
