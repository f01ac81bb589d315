import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pack, readSounds } from '../formats/index.ts';
import { edge, peak, RATE } from './samples.fixture.ts';
import { synthesise } from './synthesise.ts';

const folder = new URL('../../packs/towers/sound/', import.meta.url);
const files = readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]);
const { effects, tunes } = readSounds(new Pack(new Map(files)));

test('Towers has all its effects and tunes', () => {
  expect([...effects.keys()].join(' ')).toBe(
    'click open refuse build upgrade sell arrow arrow-hit ball ball-hit frost kill coin leak horn star',
  );
  expect([...tunes.keys()].sort()).toEqual(['defeat', 'march', 'title', 'victory']);
});

test.each([...effects])('%s is short, heard, and starts and ends in silence', (_, sound) => {
  const samples = synthesise(sound.layers, RATE);
  expect(samples.length / RATE).toBeLessThan(1.5);
  expect(peak(samples) * sound.volume).toBeGreaterThan(0.05);
  expect(edge(samples)).toBeLessThan(0.001);
});

test.each([...tunes])('the voices of %s are equally long', (_, tune) => {
  for (const voice of tune.voices) expect(voice.seconds).toBeCloseTo(tune.seconds, 6);
});

test('the looping tunes end on a bar line', () => {
  expect(tunes.get('march').seconds).toBeCloseTo((48 * 4 * 60) / 116, 6);
  expect(tunes.get('title').seconds).toBeCloseTo((32 * 3 * 60) / 88, 6);
});
