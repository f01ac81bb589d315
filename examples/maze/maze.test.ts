import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { placeOf, WAYS } from './paths.ts';
import { game } from './rules.ts';

/** A passage with one turning, which leads round a loop. */
const PLAN = ['#########', '#.......#', '###.###.#', '###.....#', '#########'];

function begin({ nap = 99 } = {}) {
  const { match } = startPlay(game, game.levels[0]);
  const { world } = match.state;
  Object.assign(world, { plan: PLAN, nap, lanterns: [] });
  Object.assign(world.mouse, placeOf({ x: 1, y: 1 }));
  Object.assign(world.ghost, placeOf({ x: 7, y: 1 }));
  function hold(move, ticks) {
    match.submit({ move: WAYS[move] ?? move });
    match.advance(ticks);
  }
  return { match, world, hold };
}

it.each([
  ['dusk', 1],
  ['night', 2],
  ['midnight', 3],
])('has a bot that wins at %s, on seed %i', (level, seed) => {
  expect(botPlays(game, { level, seed }).outcome).toBe('won');
  expect(botPlays(game, { level, seed, bot: 'idle' }).outcome).toBe('lost');
});

it('grows a new maze for each seed, with a coin in each room and a tenth of the walls opened', () => {
  const [one, other] = [1, 2].map(
    (seed) => startPlay(game, game.levels[0], { seed }).match.state.world,
  );
  expect(one.plan).not.toEqual(other.plan);
  expect(one.coins).toHaveLength(63);
  // 62 doors join 63 rooms, and leave 48 inner walls.
  expect(one.plan.join('').replaceAll('#', '')).toHaveLength(63 + 62 + 5);
});

// The turning is 72 units on, which the mouse reaches in its 21st tick.
it.each([
  ['early', 3, 108],
  ['late', 27, 108],
  ['far too late', 30, 252],
])('turns at the right room after a tap that is %s', (_when, ticks, x) => {
  const { world, hold } = begin();
  hold('right', ticks);
  hold('down', 1);
  hold({ x: 0, y: 0 }, 90);
  expect(world.mouse).toMatchObject({ x, y: 108 });
});

it('takes each turning that a diagonal allows, and turns round at once', () => {
  const { world, hold } = begin();
  hold({ x: 0.75, y: 0.75 }, 50);
  expect(world.mouse).toMatchObject({ x: 139, y: 108 });
  hold('left', 2);
  expect(world.mouse.x).toBe(132);
});

it('sends the ghost the shortest way, and home after it has taken a life', () => {
  const { match, world } = begin({ nap: 0 });
  match.advance(160);
  expect(world).toMatchObject({ lives: 3, ghost: { x: 66, y: 36 } });
  match.advance(10);
  expect(world).toMatchObject({ lives: 2, ghost: placeOf({ x: 17, y: 1 }) });
});

it('lets the mouse through a ghost that a lantern has put to sleep', () => {
  const { world, hold } = begin({ nap: 0 });
  world.lanterns = [placeOf({ x: 3, y: 1 })];
  hold('right', 120);
  expect(world).toMatchObject({ lives: 3, lanterns: [], mouse: { x: 252 } });
});
