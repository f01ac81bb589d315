import { expect, it } from 'vitest';
import { levelOn } from '../rules/battle.fixture.ts';
import { commandsOf } from './bots.fixture.ts';

const GRASS = '.'.repeat(20);
const LANE = [GRASS, GRASS, `L${'#'.repeat(18)}C`, GRASS, GRASS].join('/');
const HORSESHOE = [
  'L..................C',
  ...Array.from({ length: 11 }, () => '#..................#'),
  '#'.repeat(20),
].join('/');

const TOWERS = `
tower quick
  shot arrow
  cost 50
  damage 6
  range 3
  reload 0.25
  speed 14
tower heavy like quick
  damage 40
  reload 2.5
tower mortar like quick
  shot ball
  damage 60
  reload 1
  splash 1`;
const UNITS = `
unit walker
  health 100
  speed 1
  bounty 0
unit flier like walker
  gait flying
unit runner like walker
  gait shortcut
unit plated like walker
  gait flying
  armour 5
unit shielded like walker
  gait flying
  shield 20
unit ghost like walker
  immune ball`;

async function commandsAgainst(
  wave,
  { map = LANE, towers = TOWERS, spells = '', gold = 50, bot = 'plain' } = {},
) {
  const files = {
    'towers.txt': towers,
    'units.txt': UNITS,
    ...(spells && { 'spells.txt': spells }),
  };
  return commandsOf(bot, await levelOn(map, { gold, waves: [wave], files }));
}

it.each([
  ['walker', 'mortar'],
  ['flier', 'quick'],
  ['plated', 'heavy'],
  ['shielded', 'quick'],
  ['ghost', 'quick'],
])('against a %s, plain builds the %s tower', async (unit, tower) => {
  expect(await commandsAgainst(`${unit} 5 2`)).toMatchObject([{ type: 'build', tower }]);
});

it.each(['flier', 'runner'])('against a %s, plain builds by the short way', async (unit) => {
  const [{ at }] = await commandsAgainst(`${unit} 5 2`, { map: HORSESHOE });
  expect(at[1]).toBeLessThanOrEqual(2);
});

it.each([
  ['walker', 'low'],
  ['flier', 'high'],
])('against a %s, thrifty takes the last stage "%s"', async (unit, to) => {
  const towers = `
tower post
  shot arrow
  cost 50
  damage 5
  range 3
  reload 1
  speed 14
  upgrade low high
tower low like post
  hits ground
  damage 30
  upgrade none
tower high like low
  hits air`;
  const commands = await commandsAgainst(`${unit} 5 2`, { towers, gold: 100, bot: 'thrifty' });
  expect(commands).toMatchObject([{ type: 'build' }, { type: 'upgrade', to }]);
});

it('plain keeps a strike for a crowd, or for one that is nearly in', async () => {
  const spells = 'spell bomb\n effect strike\n damage 100\n radius 1.5\n delay 0.5\n recharge 60';
  const [[onCrowd], [onOne]] = await Promise.all(
    ['walker 8 0.1', 'walker 1 1'].map((wave) => commandsAgainst(wave, { spells, gold: 0 })),
  );
  expect([onCrowd.type, onOne.type]).toEqual(['cast', 'cast']);
  expect(onCrowd.at[0]).toBeLessThan(4);
  expect(onOne.at[0]).toBeGreaterThan(10);
});
