import { thingsOf } from 'gridwright/arcade';
import { distance } from 'gridwright/math';
import { expect, it } from 'vitest';
import { botPlays, withLevels } from '../bot.fixture.ts';
import { DOWN, LEFT, playOn, RIGHT, STILL, UP } from '../maps.fixture.ts';
import { game, swordOf } from './rules.ts';

const MARKS = {
  ...{ '#': 'solid', '~': 'water', '@': ['start'], $: ['treasure'], S: ['shopkeeper'] },
  ...{ G: ['gate'], B: ['bat'], '*': ['bush'], c: ['coin'], h: ['heart'] },
  k: ['ware', { item: 'key', price: 2 }],
  l: ['ware', { item: 'heart', price: 1 }],
};
/** The shopkeeper and the treasure are walled off below. */
const begin = (...lines) =>
  playOn(game, MARKS, [...lines, ...['', 'S$'].map((line) => line.padEnd(lines[0].length, '#'))]);
const shipped = await withLevels(game);

it.each(['wood', 'lake', 'crypt'])('has a bot that finds the treasure of %s', (level) => {
  for (const seed of [5, 12]) expect(botPlays(shipped, { level, seed }).outcome).toBe('won');
});

it.each(shipped.levels)('has enough coins in $id to buy all that is sold', ({ data }) => {
  const prices = thingsOf(data, 'ware').reduce((sum, ware) => sum + ware.properties.price, 0);
  // Up to three bats are behind the gate.
  const sure = thingsOf(data, 'coin').length + 2 * (thingsOf(data, 'bat').length - 3);
  expect(sure).toBeGreaterThanOrEqual(prices);
});

it.each([
  ['right', RIGHT, 0],
  ['down', DOWN, 90],
  ['left', LEFT, 180],
  ['up', UP, -90],
])('stands to swing through 90° in 0.25 s, facing %s', (facing, way, degrees) => {
  const { hero, hold } = begin('...', '.@.', '...');
  const angle = () => (swordOf(hero).angle * 180) / Math.PI;
  hold({ ...way, swing: true }, 1);
  expect(angle()).toBeCloseTo(degrees - 45);
  hold({}, 14);
  expect(hero).toMatchObject({ x: 120, y: 120, facing });
  hold({}, 1);
  expect([hero.swing, Math.round(angle())]).toEqual([0, degrees + 45]);
  expect(distance(hero, { x: 120, y: 120 })).toBeGreaterThan(0);
});

it('is stopped by water and by a bush, until that is cut', () => {
  const { world, hero, hold } = begin('@*.~.');
  hold(RIGHT, 60);
  expect(hero.x).toBe(60);
  hold({ swing: true }, 90);
  expect([world.bushes, hero.x]).toEqual([[], 220]);
});

it('has a bat chase on sight, bite once, and flee', () => {
  const { world, hold } = begin('@.~B...');
  const [bat] = world.bats;
  hold({}, 1);
  expect(bat.state).toBe('chase');
  hold({}, () => world.lives < 5);
  hold({}, 50);
  expect([bat.state, world.lives]).toEqual(['flee', 4]);
});

it('has a bat wander behind a wall, until it hears the sword', () => {
  const { world, hold } = begin('@#B.');
  const [bat] = world.bats;
  hold({}, 120);
  expect(bat.state).toBe('wander');
  expect(distance(bat, bat.home)).toBeGreaterThan(0);
  hold({ swing: true }, 1);
  expect(bat.state).toBe('listen');
});

it('slays a bat with two swings, for two coins', () => {
  const { world, hero, hold } = begin('@..B...');
  const [bat] = world.bats;
  hold(RIGHT, 1);
  for (const lives of [1, 0]) {
    hold(STILL, () => bat.state === 'chase' && distance(bat, hero) < 110);
    hold({ swing: true }, 15);
    hold({ swing: false }, 1);
    expect(bat.lives).toBe(lives);
  }
  expect(world).toMatchObject({ bats: [], purse: 2, lives: 5 });
});

it('is lost with the last heart', () => {
  const { match, world, hold } = begin('@.B');
  hold({}, () => match.outcome);
  expect([match.outcome.kind, world.lives]).toEqual(['loss', 0]);
});

it('sells the key only for its price, and opens the gate only with it', () => {
  const { match, world, hero, hold } = playOn(game, MARKS, ['S@ckcG$']);
  hold(RIGHT, 120);
  expect([world.hasKey, world.purse, hero.x]).toEqual([false, 2, 380]);
  hold(LEFT, () => world.hasKey);
  hold(RIGHT, () => match.outcome);
  expect([match.outcome.kind, world.purse, world.gates]).toEqual(['win', 0, []]);
});

it('leaves hearts, lying or for sale, until they are needed', () => {
  const { world, hold } = begin('@clh.');
  hold(RIGHT, 90);
  expect([world.purse, world.wares.length, world.hearts.length]).toEqual([1, 1, 1]);
  world.lives = 1;
  hold(LEFT, () => world.hearts.length === 0);
  expect(world.lives).toBe(2);
  hold({}, 60);
  expect([world.lives, world.purse]).toEqual([5, 0]);
});
