import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game } from './rules.ts';

function begun() {
  const { match } = startPlay(game, game.levels[0]);
  match.advance();
  const { world } = match.state;
  return { match, world, plane: world.plane };
}

function tap(match) {
  match.submit({ climb: true });
  match.submit({ climb: false });
}

it.each([1, 2, 3])('has a bot that scores 100 and loses in four minutes, on seed %i', (seed) => {
  const { outcome, summary } = botPlays(game, { seed, seconds: 240 });
  expect(outcome).toBe('lost');
  expect(summary.score).toBeGreaterThanOrEqual(100);
  expect(botPlays(game, { seed, bot: 'idle' })).toMatchObject({
    outcome: 'lost',
    summary: { score: 0 },
  });
});

it('climbs once for a press, however long, and then falls to the ground', () => {
  const { match, plane } = begun();
  const { y } = plane;
  match.submit({ climb: true });
  match.advance(22);
  expect(y - plane.y).toBeCloseTo(49, 0);
  match.advance(60);
  expect(match.outcome).toEqual({ kind: 'loss' });
});

it('scores a star, and a plane dodged, once each', () => {
  const { match, world, plane } = begun();
  Object.assign(world.stars[0], { x: plane.x, y: plane.y });
  Object.assign(world.rivals[0], { x: plane.x, y: plane.y + 100 });
  match.advance(30);
  expect([world.gathered, world.dodged, game.score(world)]).toEqual([1, 1, 2]);
});

it('ends at one touch of a plane', () => {
  const { match, world, plane } = begun();
  Object.assign(world.rivals[0], { x: plane.x + 55, y: plane.y });
  match.advance();
  expect(match.outcome).toEqual({ kind: 'loss' });
});

it('sends ever faster planes, from which the clouds are no refuge', () => {
  const { match, world, plane } = begun();
  for (let taps = 0; taps < 100 && !match.outcome; taps++) {
    tap(match);
    match.advance(10);
  }
  expect(match.outcome).toEqual({ kind: 'loss' });
  expect(plane.y).toBeLessThan(50);
  const [first, second] = world.rivals;
  expect(second.vx).toBeLessThan(first.vx);
});
