import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game } from './rules.ts';

it.each([1, 2, 3])('has a bot that catches 50 drops before the rain wins, on seed %i', (seed) => {
  const { outcome, summary } = botPlays(game, { seed });
  expect(outcome).toBe('lost');
  expect(summary.score).toBeGreaterThanOrEqual(50);
  expect(botPlays(game, { seed, bot: 'idle' }).summary.score).toBeLessThan(5);
});

it('is at most 120 lines', () => {
  const read = (name) => readFileSync(new URL(`${name}.ts`, import.meta.url), 'utf8');
  expect(['rules', 'view', 'words'].map(read).join('').split('\n').length).toBeLessThanOrEqual(120);
});
