import { resultOf, run, seatBot, startPlay } from 'gridwright/core';
import { checkGame } from 'gridwright/testing';
import { expect, it } from 'vitest';
import { game } from './rules.ts';

it('can be saved, rewound and replayed', () => checkGame(game, game.levels[0]));

it('has a bot that catches 50 drops', () => {
  const play = startPlay(game, game.levels[0]);
  run(play.match, { bot: seatBot(play, game.bots[0]) });
  expect(Object(resultOf(play).summary).score).toBeGreaterThanOrEqual(50);
});
