import { resultOf, run, seatBot, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { towers } from '../../src/games/towers/game.ts';
import { shippedLevels } from '../../src/games/towers/rules/battle.fixture.ts';

const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const cases = (await shippedLevels()).flatMap((level) =>
  towers.modes.map((mode) => [level.id, mode, level]),
);

it.each(cases)(
  'plain wins level %s in %s mode on 30 seeds, and idle on none',
  (_id, mode, level) => {
    const wins = towers.bots.map((bot) =>
      SEEDS.filter((seed) => {
        const play = startPlay(towers, level, { mode, seed });
        run(play.match, { bot: seatBot(play, bot) });
        return resultOf(play).outcome === 'won';
      }),
    );
    expect(wins).toEqual([SEEDS, []]);
  },
);
