import { expect, test } from 'vitest';
import { INSTRUMENTS } from '../formats/mml-tune.ts';
import { layersOf } from './instruments.ts';
import { between, edge, peak, RATE, strength } from './samples.fixture.ts';
import { synthesise } from './synthesise.ts';

const play = (instrument, key, seconds) => synthesise(layersOf({ instrument, key, seconds }), RATE);

test.each(['brass', 'horn', 'flute', 'pluck', 'bell', 'bass', 'lead', 'pad'])(
  '%s plays A at 440 Hz',
  (name) => {
    const samples = between(play(name, 69, 0.5), 0, 0.3);
    const strengths = [220, 415, 430, 450, 466, 880].map((hertz) => strength(samples, hertz));
    expect(strength(samples, 440)).toBeGreaterThan(Math.max(...strengths));
  },
);

test.each(['brass', 'horn', 'flute', 'bass', 'lead', 'pad'])(
  '%s holds a note and then lets go',
  (name) => {
    const samples = play(name, 60, 2);
    expect(peak(between(samples, 1.9, 2))).toBeGreaterThan(0.2);
    expect(samples.length / RATE).toBeLessThan(2.2);
  },
);

test.each(INSTRUMENTS)('%s neither clips nor clicks, from end to end of the range', (name) => {
  for (const key of [11, 60, 120]) {
    for (const seconds of [0.001, 0.5]) {
      const samples = play(name, key, seconds);
      expect(peak(samples)).toBeGreaterThan(0.05);
      expect(peak(samples)).toBeLessThanOrEqual(1);
      expect(edge(samples)).toBeLessThan(0.001);
    }
  }
});
