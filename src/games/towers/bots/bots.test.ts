import {
  parseReplay,
  recordReplay,
  resultOf,
  run,
  seatBot,
  startPlay,
  verifyReplay,
} from 'gridwright/core';
import { describe, expect, it } from 'vitest';
import { towers } from '../game.ts';
import { levelOn, shippedLevels } from '../rules/battle.fixture.ts';

const [plain, idle] = towers.bots;
const levels = await shippedLevels();
const cases = levels.flatMap((level) =>
  ['road', 'open'].flatMap((mode) => [1, 2, 3, 4, 5].map((seed) => [level.id, mode, seed, level])),
);

function playWith(bot, level, options) {
  const play = startPlay(towers, level, options);
  run(play.match, { bot: seatBot(play, bot) });
  return play;
}

it('ships three levels of 10, 12 and 14 waves, each in both modes', () => {
  expect(
    levels.map(({ data }) => [data.waves.length, data.gold, data.lives, towers.modesOf(data)]),
  ).toEqual([
    [10, 150, 20, ['road', 'open']],
    [12, 170, 20, ['road', 'open']],
    [14, 220, 20, ['road', 'open']],
  ]);
});

it.each(cases)(
  'plain wins and idle loses level %s in %s mode on seed %i, and both replay',
  (_id, mode, seed, level) => {
    for (const [bot, outcome] of [
      [plain, 'won'],
      [idle, 'lost'],
    ]) {
      const play = playWith(bot, level, { mode, seed });
      const replay = parseReplay(JSON.parse(JSON.stringify(recordReplay(play))), 'replay');
      expect(resultOf(play)).toMatchObject({ mode, outcome });
      expect(verifyReplay(towers, replay, 'replay')).toEqual(resultOf(play));
    }
  },
);

describe('plain', () => {
  const logOf = (level, seed) => playWith(plain, level, { seed }).match.history().log;

  it('spends once a second, mostly on archers, and upgrades from ten towers on', () => {
    const log = logOf(levels[0], 1);
    const bought = log.map(({ command }) => command.tower ?? command.type);
    expect(log.filter(({ tick }) => tick % 60 !== 0)).toEqual([]);
    expect(bought.slice(0, 11).join(' ')).toBe(
      'archer archer archer archer archer cannon frost archer cannon archer upgrade',
    );
  });

  it('repeats itself on one seed, and varies with the seed', () => {
    expect(logOf(levels[0], 1)).toEqual(logOf(levels[0], 1));
    const [one, two] = [1, 2].map((seed) =>
      logOf(levels[0], seed).filter(({ tick }) => tick === 0),
    );
    expect(one).not.toEqual(two);
  });

  it('goes by figures and not by names', () => {
    const renamed = JSON.parse(
      JSON.stringify(levels[0]).replaceAll('archer', 'x').replaceAll('cannon', 'archer'),
    );
    const places = (level) => logOf(level, 1).map(({ tick, command }) => [tick, command.at]);
    expect(places(renamed)).toEqual(places(levels[0]));
  });

  it('leaves its gold unspent where no tower can stand', async () => {
    expect(logOf(await levelOn('L.......CC'), 1)).toEqual([]);
  });
});
