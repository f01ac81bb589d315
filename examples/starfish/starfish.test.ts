import { startPlay } from 'gridwright/core';
import { distance } from 'gridwright/math';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game, signNear } from './rules.ts';
import { words } from './words.ts';

function begin(level) {
  const { match } = startPlay(
    game,
    game.levels.find(({ id }) => id === level),
  );
  return { match, world: match.state.world };
}

it.each([
  ['lagoon', 1],
  ['reef', 2],
  ['deep', 3],
])('has a bot that clears %s, on seed %i', (level, seed) => {
  expect(botPlays(game, { level, seed }).outcome).toBe('won');
  expect(botPlays(game, { level, seed, bot: 'idle', seconds: 20 }).summary.score).toBe(0);
});

it('has sharks only after the first sea, and words for every sign', () => {
  const worlds = game.levels.map(({ id }) => begin(id).world);
  expect(worlds.map(({ sharks }) => sharks.length)).toEqual([0, 3, 6]);
  for (const { mark } of worlds.flatMap(({ signs }) => signs)) {
    for (const messages of Object.values(words)) expect(messages[`sign.${mark}`]).toBeTruthy();
  }
});

it('lets the turtle glide on, and come to rest', () => {
  const { match, world } = begin('lagoon');
  match.submit({ move: { x: -1, y: 0 } });
  match.advance(40);
  match.submit({ move: { x: 0, y: 0 } });
  const letGo = world.turtle.x;
  match.advance(180);
  expect(letGo - world.turtle.x).toBeGreaterThan(80);
  expect(world.turtle.vx).toBeCloseTo(0, 0);
});

it('pushes the turtle out of a rock', () => {
  const { match, world } = begin('lagoon');
  match.submit({ move: { x: 1, y: 0 } });
  match.advance(180);
  expect(distance(world.turtle, { x: 1050, y: 650 })).toBeCloseTo(24 + 52);
});

it('has a sign speak only to a turtle that is near', () => {
  const { match, world } = begin('lagoon');
  expect(signNear(world)).toBeUndefined();
  match.submit({ move: { x: -1, y: 0 } });
  match.advance(20);
  expect(signNear(world).mark).toBe('1');
});

it('has every shark patrol to and fro', () => {
  for (const level of ['reef', 'deep']) {
    const { match, world } = begin(level);
    match.advance(240);
    expect(world.sharks.map(({ side }) => side)).not.toContain(1);
    match.advance(240);
    expect(world.sharks.map(({ side }) => side)).not.toContain(-1);
  }
});

it('has a shark bite once, give a respite, and in the end win, unless the turtle is in the weed', () => {
  const lurk = (place) => {
    const { match, world } = begin('reef');
    Object.assign(world.turtle, place);
    match.advance(170);
    return { match, world };
  };
  expect(lurk({ x: 950, y: 750 }).world.lives).toBe(3);
  const { match, world } = lurk({ x: 850, y: 650 });
  expect(world.lives).toBe(2);
  match.advance(3000);
  expect(match.outcome).toEqual({ kind: 'loss' });
});
