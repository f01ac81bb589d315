import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game, MIDDLE } from './rules.ts';

function matchOf(mode) {
  const { match } = startPlay(game, game.levels[0], { mode, seed: 1 });
  return { match, ...match.state.world };
}

/** The ball's angle in degrees and its speed, after a level shot meets Blue so far from its centre. */
function returned(offset, speed) {
  const { match, ball, blue, serve } = matchOf('friend');
  serve.wait = 0;
  Object.assign(ball, { x: blue.x + 22, y: blue.y + offset, vx: -speed, vy: 0 });
  match.advance();
  return [(Math.atan2(ball.vy, ball.vx) * 180) / Math.PI, Math.hypot(ball.vx, ball.vy)].map(
    Math.round,
  );
}

it.each([1, 2, 3])('has computers that the bot beats and idleness does not, on seed %i', (seed) => {
  for (const mode of ['computer', 'champion']) {
    expect(botPlays(game, { seed, mode })).toMatchObject({ outcome: 'won', summary: { blue: 7 } });
    const idle = botPlays(game, { seed, mode, bot: 'idle' });
    expect(idle).toMatchObject({ outcome: 'lost', summary: { red: 7 } });
  }
});

it('returns the ball more steeply near an end, and 5% faster up to a limit', () => {
  expect(returned(0, 400)).toEqual([0, 420]);
  expect(returned(11, 400)).toEqual([14, 420]);
  expect(returned(-44, 600)).toEqual([-55, 630]);
  expect(returned(0, 1190)).toEqual([0, 1200]);
});

it('gives a friend the red paddle, and a player alone all the controls', () => {
  const [friends, alone] = [matchOf('friend'), matchOf('computer')];
  for (const { match } of [friends, alone]) {
    match.submit({ red: -1 });
    match.advance(50);
  }
  expect([friends.blue.y, friends.red.y]).toEqual([MIDDLE.y, 128]);
  expect([alone.blue.y, alone.red.y]).toEqual([128, MIDDLE.y]);
});
