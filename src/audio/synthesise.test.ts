import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, edge, peak, RATE, strength } from './samples.fixture.ts';
import { synthesise } from './synthesise.ts';

const steady = (figures) =>
  between(synthesise([{ pitch: 400, hold: 1, volume: 0.5, ...figures }], RATE), 0.5, 1);

test.each([
  ['sine', [1, 0, 0]],
  ['triangle', [0.81, 0, 0.09]],
  ['saw', [0.64, 0.32, 0.21]],
  ['square', [1.27, 0, 0.42]],
])('a %s has its pitch and its harmonics', (wave, harmonics) => {
  const samples = steady({ wave, bright: 50 });
  for (const [index, amplitude] of harmonics.entries()) {
    expect(strength(samples, 400 * (index + 1))).toBeCloseTo(amplitude / 2, 2);
  }
});

test('harmonics above `bright` are damped', () => {
  const eighth = (bright) => strength(steady({ wave: 'saw', bright }), 3200);
  expect(eighth(2)).toBeLessThan(eighth(50) / 10);
});

test('a high saw folds next to nothing back among its harmonics', () => {
  // The 14th harmonic of 3,000 Hz would show at 44,100 - 42,000 Hz, with a strength of 0.02.
  expect(strength(steady({ wave: 'saw', pitch: 3000 }), 2100)).toBeLessThan(0.001);
});

test('noise lies around its pitch', () => {
  const samples = steady({ wave: 'noise', pitch: 1000 });
  const around = (hertz) =>
    [0, 4, 8, 12, 16, 20].reduce((sum, offset) => sum + strength(samples, hertz + offset), 0);
  expect(around(1000)).toBeGreaterThan(3 * Math.max(around(50), around(12_000)));
});

test('a glide passes its middle, in octaves, half way', () => {
  const layer = { wave: 'sine', pitch: 200, to: 800, attack: 0.01, hold: 1.98, fade: 0.01 };
  expect(strength(between(synthesise([layer], RATE), 0.98, 1.02), 400)).toBeGreaterThan(0.95);
});

test('vibrato moves strength out to either side of the pitch', () => {
  expect(strength(steady({ wave: 'sine', vibrato: 0.5 }), 400)).toBeLessThan(0.2);
});

test('a layer waits, rises, holds and fades for as long as it says', () => {
  const layer = { wave: 'sine', pitch: RATE / 20, at: 0.25, attack: 0.25, hold: 0.5, fade: 1 };
  const samples = synthesise([layer], RATE);
  const levelAt = (time) => peak(between(samples, time - 0.001, time + 0.001)).toFixed(2);
  expect(samples).toHaveLength(2 * RATE);
  expect([0.2, 0.375, 0.75, 1.5].map(levelAt)).toEqual(['0.00', '0.50', '1.00', '0.13']);
});

test('no layers in range clip, or click at either end', () => {
  const from = (min, max) => fc.double({ min, max, noNaN: true });
  const layer = fc.record({
    wave: fc.constantFrom('sine', 'triangle', 'saw', 'square', 'noise'),
    pitch: from(20, 16_000),
    to: from(20, 16_000),
    at: from(0, 0.02),
    attack: from(0.001, 0.02),
    fade: from(0.005, 0.05),
    bright: from(1, 50),
    vibrato: from(0, 12),
  });
  const layers = fc.array(layer, { minLength: 1, maxLength: 12 });
  const property = fc.property(layers, fc.constantFrom(16_000, 48_000), (chosen, rate) => {
    const samples = synthesise(chosen, rate);
    expect(peak(samples)).toBeGreaterThan(0);
    expect(peak(samples)).toBeLessThanOrEqual(1);
    expect(edge(samples)).toBeLessThan(0.001);
  });
  fc.assert(property, { seed: 1 });
});
