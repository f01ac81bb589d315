import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game } from './rules.ts';

it.each(game.levels)('has a bot that finishes the puzzle of side $id', ({ id: level }) => {
  expect(botPlays(game, { level })).toMatchObject({ outcome: 'won', summary: { misses: 0 } });
});

it.each(game.levels)('cuts a hole for each knob and a straight rim, at side $id', (level) => {
  const { side, edges } = startPlay(game, level).match.state.world;
  for (const [piece, own] of edges.entries()) {
    const [x, y] = [piece % side, Math.floor(piece / side)];
    expect(own.map((edge) => edge === 0)).toEqual([
      y === 0,
      x === side - 1,
      y === side - 1,
      x === 0,
    ]);
    if (x > 0) expect(own[3]).toBe(-edges[piece - 1][1]);
    if (y > 0) expect(own[0]).toBe(-edges[piece - side][2]);
  }
});

it('lays a piece once, and only in its own place', () => {
  const { match } = startPlay(game, game.levels[0]);
  for (const [item, target] of [
    [4, 5],
    [4, 4],
    [4, 4],
    [9, 9],
  ]) {
    match.submit({ drop: { item, target } });
    match.advance();
  }
  expect(match.state.world).toMatchObject({ laid: [4], misses: 1 });
});
