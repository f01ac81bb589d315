/** What `@name` may choose. */
export const INSTRUMENTS = [
  'brass',
  'horn',
  'flute',
  'pluck',
  'bell',
  'bass',
  'lead',
  'pad',
  'kick',
  'snare',
  'cymbal',
  'hat',
] as const;

/** One that a tune may ask for. */
export type Instrument = (typeof INSTRUMENTS)[number];

/** One of a tune, with its time in seconds. */
export interface Note {
  readonly instrument: Instrument;
  /** In semitones, as MIDI counts them: 60 is middle C. */
  readonly key: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** In seconds from the start of the tune. */
  readonly start: number;
  /** How long it is held. */
  readonly seconds: number;
}

/** One line of a tune. */
export interface Voice {
  /** In the order in which they start. */
  readonly notes: readonly Note[];
  /** With any closing rest. */
  readonly seconds: number;
}

/** A piece of music, with its repeats written out. It lasts as long as its longest voice. */
export interface Tune {
  readonly voices: readonly Voice[];
  readonly seconds: number;
}
