import { run, seatBot, startPlay, verdict } from 'gridwright/core';
import { checkGame } from 'gridwright/testing';
import { expect, it } from 'vitest';
import { game, inSight } from './rules.ts';

it('can be saved, undone and replayed', () => checkGame(game, game.levels[0]));

it.each(game.levels)('can be solved: $id', (level) => {
  const play = startPlay(game, level);
  run(play.match, { bot: seatBot(play, game.bots[0]) });
  expect(verdict(play.match.outcome)).toBe('won');
});

it('shows a plate from afar, until a crate hides it', () => {
  const rows = ['@....o'];
  const hero = { x: 0, y: 0 };
  expect(inSight(rows, { hero, crates: [] })).toContainEqual({ x: 5, y: 0 });
  expect(inSight(rows, { hero, crates: [{ x: 3, y: 0 }] })).not.toContainEqual({ x: 5, y: 0 });
});
