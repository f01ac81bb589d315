import { expect, it } from 'vitest';
import { towers } from '../game.ts';
import { shippedLevels } from '../rules/battle.fixture.ts';
import { firstStages } from '../rules/stages.ts';
import { endOf } from './bots.fixture.ts';

const levels = await shippedLevels();
const battles = levels.flatMap((level) => towers.modes.map((mode) => [level.id, mode, level]));

it('has twelve levels in three landscapes, each in both modes', () => {
  expect(levels.map(({ landscape }) => landscape)).toEqual(
    ['meadow', 'snow', 'ash'].flatMap((landscape) => Array(4).fill(landscape)),
  );
  for (const { data } of levels) expect(towers.modesOf(data)).toEqual(['road', 'open']);
});

it('starts with three levels of three towers and no spells', () => {
  expect(
    levels
      .slice(0, 3)
      .map(({ data }) => [
        data.waves.length,
        data.gold,
        data.lives,
        firstStages(data.towers).length,
        data.spells.length,
      ]),
  ).toEqual([
    [10, 150, 20, 3, 0],
    [12, 170, 20, 3, 0],
    [14, 220, 20, 3, 0],
  ]);
});

it('brings in at most one tower a level, and one enemy a wave', () => {
  expect(levels.map(({ data }) => firstStages(data.towers).length)).toEqual([
    3, 3, 3, 4, 5, 6, 7, 7, 8, 8, 8, 8,
  ]);
  const met = new Set();
  for (const groups of levels.flatMap(({ data }) => data.waves)) {
    const known = met.size;
    for (const { unit } of groups) met.add(unit);
    expect(met.size - known).toBeLessThanOrEqual(1);
  }
  expect(met.size).toBe(15);
});

it.each(battles)('idle loses level %s in %s mode', (_id, mode, level) => {
  expect(endOf('idle', level, { mode }).outcome).toBe('lost');
});
