import { expect, it } from 'vitest';
import { levelOn, shippedLevels } from '../rules/battle.fixture.ts';
import { commandsOf, playWith, withData } from './bots.fixture.ts';
import { waysWith } from './maze.fixture.ts';

const FIELD = Array.from({ length: 13 }, (_, y) =>
  y === 6 ? `L${'.'.repeat(22)}C` : '.'.repeat(24),
);

it.each([400, 800, 1600])(
  'beats the greedy builder on a plain field with %i gold',
  async (gold) => {
    const { maze, greedy } = waysWith(await levelOn(FIELD.join('/')), gold);
    expect(maze).toBeGreaterThan(greedy);
  },
);

it('makes the way longer than plain does in a whole battle', async () => {
  const [level] = await shippedLevels();
  const [maze, plain] = ['maze', 'plain'].map((bot) => {
    const { match } = playWith(bot, level, { mode: 'open' });
    return match.rules.summary(match.state).way[0];
  });
  expect(maze).toBeGreaterThan(plain * 1.2);
});

it('plans nothing where every tile blocks, or where the gold buys no tower', async () => {
  expect(commandsOf('maze', await levelOn('L.......CC'))).toEqual([]);
  expect(commandsOf('maze', withData(await levelOn(FIELD.join('/')), { gold: 0 }))).toEqual([]);
});

it('wins where the cheapest tower is a bare wall', async () => {
  const more = { towers: 'tower wall\nshot none\ncost 2\nrange 1' };
  const level = await levelOn(FIELD.join('/'), { waves: ['orc 5 1'], more });
  expect(playWith('maze', level, { mode: 'open' }).match.state.kills).toBe(5);
});

it.each(['maze', 'thrifty'])('%s opens with a tower that both fights and boosts', async (bot) => {
  const level = await levelOn(FIELD.join('/'), { waves: ['orc 5 1'] });
  const towers = [{ ...level.data.towers[0], boost: 0.1, upgrades: [] }];
  expect(playWith(bot, withData(level, { towers }), { mode: 'open' }).match.state.kills).toBe(5);
});
