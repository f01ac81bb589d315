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
import { BOTS, commandsOf, endOf, playWith } from './bots.fixture.ts';

const levels = await shippedLevels();
const cases = levels
  .slice(0, 3)
  .flatMap((level) =>
    ['road', 'open'].flatMap((mode) =>
      [1, 2, 3, 4, 5].map((seed) => [level.id, mode, seed, level]),
    ),
  );

it.each(cases)(
  'plain wins and idle loses level %s in %s mode on seed %i, and both replay',
  (_id, mode, seed, level) => {
    for (const [bot, outcome] of [
      ['plain', 'won'],
      ['idle', 'lost'],
    ]) {
      const play = playWith(bot, level, { mode, seed });
      const replay = parseReplay(JSON.parse(JSON.stringify(recordReplay(play))), 'replay');
      expect(resultOf(play)).toMatchObject({ mode, outcome });
      expect(verifyReplay(towers, replay, 'replay')).toEqual(resultOf(play));
    }
  },
);

describe.each(BOTS.filter((name) => name !== 'idle'))('%s on the last level', (name) => {
  const level = levels.at(-1);
  const options = { mode: 'open', ticks: 9000 };

  it('changes nothing but by its commands', () => {
    const play = playWith(name, level, options);
    expect(verifyReplay(towers, recordReplay(play), 'replay')).toEqual(resultOf(play));
  });

  it('plays the same if it joins afresh for every choice, and otherwise on another seed', () => {
    const play = startPlay(towers, level, options);
    const bot = towers.bots[BOTS.indexOf(name)];
    const choose = (state, player) => seatBot(play, bot).choose(state, player);
    run(play.match, { bot: { choose }, ticks: options.ticks });
    expect(play.match.hash()).toBe(playWith(name, level, options).match.hash());
    expect(commandsOf(name, level, { ...options, seed: 2 })).not.toEqual(
      commandsOf(name, level, options),
    );
  });

  it('goes by figures and not by names', () => {
    const swaps = { archer: 'storm', storm: 'archer', bat: 'orc', orc: 'bat', strike: 'x' };
    const text = JSON.stringify(level).replace(
      /(?<="name":"|"unit":"|"upgrades":\["|-\w+",")(archer|storm|bat|orc|strike)\b/g,
      (word) => swaps[word],
    );
    const places = (played) => commandsOf(name, played, options).map(({ tick, at }) => [tick, at]);
    expect(text).not.toBe(JSON.stringify(level));
    expect(places(JSON.parse(text))).toEqual(places(level));
  });
});

it('thrifty ends with fewer towers than plain, and more of them upgraded', () => {
  const [thrifty, plain] = ['thrifty', 'plain'].map((name) => endOf(name, levels[2]).standing);
  const upgraded = (names) => names.filter((name) => name.includes('-')).length / names.length;
  expect(thrifty.length).toBeLessThan(plain.length);
  expect(upgraded(thrifty)).toBeGreaterThan(upgraded(plain));
});

describe('plain on the first levels', () => {
  const logOf = (level, seed) => playWith('plain', level, { seed }).match.history().log;

  it('spends once a second, mostly on archers, and upgrades from ten towers on', () => {
    const log = logOf(levels[0], 1);
    const bought = log.map(({ command }) => command.tower ?? command.type);
    expect(log.filter(({ tick }) => tick % 60 !== 0)).toEqual([]);
    expect(bought.slice(0, 11).join(' ')).toBe(
      'archer archer archer archer archer cannon frost archer cannon archer upgrade',
    );
  });

  it.each([
    [1, 'road', 24526],
    [1, 'open', 21851],
    [2, 'road', 26445],
    [2, 'open', 25274],
    [3, 'road', 29826],
    [3, 'open', 28061],
  ])('ends level %i in %s mode at tick %i', (number, mode, ticks) => {
    expect(endOf('plain', levels[number - 1], { mode }).ticks).toBe(ticks);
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
