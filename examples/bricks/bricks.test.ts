import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game, YARD } from './rules.ts';

/** A match whose ball is in flight. */
function inFlight(flight, level = 0) {
  const { match } = startPlay(game, game.levels[level], { seed: 1 });
  const { world } = match.state;
  world.wait = 0;
  return { match, world, ball: Object.assign(world.balls[0], flight) };
}

function given(kind, flight = { y: 400, vy: -1 }) {
  const playing = inFlight(flight);
  playing.world.gifts.push({ x: 280, y: 590, radius: 16, kind });
  playing.match.advance(14);
  return playing;
}

it.each(game.levels.map(({ id }) => id))(
  'has a bot that clears %s, as idleness does not',
  (level) => {
    for (const seed of [1, 2, 3]) {
      expect(botPlays(game, { level, seed }).outcome).toBe('won');
      expect(botPlays(game, { level, seed, bot: 'idle' }).outcome).toBe('lost');
    }
  },
);

it.each([
  [-46, 150],
  [-23, 120],
  [0, 90],
  [46, 30],
])('bounces a ball that is %i along the paddle at %i°', (offset, degrees) => {
  const { match, ball } = inFlight({ x: 280 + offset, y: 575, vy: 1 });
  match.advance();
  expect((Math.atan2(-ball.vy, ball.vx) * 180) / Math.PI).toBeCloseTo(degrees);
});

it('never tunnels, even at 200 units a tick', () => {
  const { match, world, ball } = inFlight({ x: 305, y: 400, vy: -1 });
  const before = world.bricks;
  world.speed = 12_000;
  match.advance();
  expect(before.filter((brick) => !world.bricks.includes(brick))).toMatchObject([
    { x: 305, y: 282 },
  ]);
  match.advance();
  expect(ball.vy).toBeLessThan(0);

  Object.assign(ball, { x: 500, y: 400, vx: 1, vy: 0 });
  match.advance();
  expect(ball.x).toBeLessThan(YARD.x + YARD.width);
});

it('serves at a press, but not at the one that starts the game', () => {
  const { match } = startPlay(game, game.levels[0]);
  const isFlying = [true, false, true].map((serve) => {
    match.submit({ serve });
    match.advance();
    return match.state.world.balls[0].vy < 0;
  });
  expect(isFlying).toEqual([false, false, true]);
});

it('takes two hits to break stone', () => {
  const { match, world, ball } = inFlight({}, 1);
  const stone = world.bricks.find(({ kind }) => kind === 's');
  for (const stands of [true, false]) {
    Object.assign(ball, { x: stone.x, y: stone.y + 24, vx: 0, vy: -1 });
    match.advance();
    expect(world.bricks.includes(stone)).toBe(stands);
  }
});

it('ends with the third ball', () => {
  const { match, world } = inFlight({});
  for (const lives of [2, 1, 0]) {
    expect(match.outcome).toBeUndefined();
    world.wait = 0;
    Object.assign(world.balls[0], { y: 649, vy: 1 });
    match.advance();
    expect(world.lives).toBe(lives);
  }
  expect(match.outcome).toEqual({ kind: 'loss' });
});

it('gives what each gift promises', () => {
  expect(given('wide').world.paddle.halfWidth).toBe(70);
  expect(given('split').world.balls).toHaveLength(3);
  expect(given('life').world.lives).toBe(4);
  expect(given('slow').ball.vy).toBeCloseTo(-221);
  const { world, ball } = given('fire', { x: 305, y: 315, vy: -1 });
  expect([world.streak, Math.sign(ball.vy)]).toEqual([3, -1]);
});
