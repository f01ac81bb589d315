import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game, SIZES } from './rules.ts';
import { FIELD } from './space.ts';

const rockAt = (x, y, size = 0) => ({
  x,
  y,
  vx: 0,
  vy: 0,
  spin: 0,
  size,
  radius: SIZES[size].radius,
});
const shotAt = ({ x, y }) => ({ x, y, vx: 0, vy: 0, angle: 0, radius: 5, life: 1 });

/** A match with only these rocks, and a ship that points up from (400, 280). */
function among(...rocks) {
  const { match } = startPlay(game, game.levels[0]);
  const { world } = match.state;
  world.rocks = rocks;
  return { match, world, ship: world.ship };
}

it.each([1, 2, 3])('has a bot that scores 5,000 and loses in four minutes, on seed %i', (seed) => {
  const { outcome, summary } = botPlays(game, { seed, seconds: 240 });
  expect(outcome).toBe('lost');
  expect(summary.score).toBeGreaterThanOrEqual(5000);
  expect(botPlays(game, { seed, bot: 'idle' })).toMatchObject({
    outcome: 'lost',
    summary: { score: 0 },
  });
});

it('turns, thrusts along its heading, and wraps', () => {
  const { match, ship } = among(rockAt(100, 100));
  match.submit({ thrust: true });
  match.advance(100);
  expect(ship.x).toBeCloseTo(400);
  expect(ship.vy).toBeLessThan(0);
  expect(ship.y).toBeGreaterThan(400);
  match.submit({ turn: 1 });
  match.advance(25);
  expect(ship.angle).toBeCloseTo(0, 1);
});

it('shoots what is ahead', () => {
  const { match, world } = among(rockAt(400, 100), rockAt(400, 400));
  match.submit({ fire: true });
  match.advance(30);
  expect([world.score, world.rocks]).toEqual([50, [rockAt(400, 400)]]);
});

it('splits a rock twice, and then sends a larger wave', () => {
  const { match, world } = among(rockAt(200, 200, 2));
  const sizes = [];
  for (let round = 0; round < 3; round++) {
    world.shots = world.rocks.map(shotAt);
    match.advance();
    sizes.push(world.rocks.map(({ size }) => size));
  }
  expect(sizes).toEqual([[1, 1], [0, 0, 0, 0], []]);
  expect(world.score).toBe(10 + 2 * 20 + 4 * 50);
  match.advance(125);
  expect([world.wave, world.rocks.length]).toEqual([2, 4]);
});

it('hits the part of a rock that reaches round an edge', () => {
  const { match, world } = among(rockAt(FIELD.x + 5, 200, 2));
  world.shots = [shotAt({ x: FIELD.x + FIELD.width - 20, y: 200 })];
  match.advance();
  expect(world.score).toBe(10);
});

it('has a pointed hull, which a rock beside the nose misses', () => {
  const shieldBy = (x, y) => {
    const { match, ship } = among(rockAt(x, y));
    match.advance();
    return ship.shield;
  };
  expect([shieldBy(400, 248), shieldBy(420, 258)]).toEqual([2, 3]);
});

it('has a shield that takes three hits, each with a time of grace', () => {
  const { match, world, ship } = among();
  for (const left of [2, 1, 0]) {
    world.rocks = [rockAt(400, 280), rockAt(400, 280)];
    match.advance(100);
    expect([ship.shield, match.outcome]).toEqual([left, undefined]);
    world.rocks = [rockAt(100, 100)];
    match.advance(30);
  }
  world.rocks = [rockAt(400, 280)];
  match.advance();
  expect(match.outcome).toEqual({ kind: 'loss' });
});
