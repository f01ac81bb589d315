import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game } from './rules.ts';

function after(...drops) {
  const { match } = startPlay(game, game.levels[0]);
  for (const [item, target] of drops) {
    match.submit({ drop: { item, target } });
    match.advance();
  }
  return match.state.world;
}

it.each(game.levels)('has a bot that sorts the cards of $id in time', ({ id: level }) => {
  expect(botPlays(game, { level })).toMatchObject({ outcome: 'won', summary: { misses: 0 } });
});

it('is lost when the time is up', () => {
  const result = botPlays(game, { level: 'dash', bot: 'idle' });
  expect(result).toMatchObject({ outcome: 'lost', summary: { score: 0 } });
});

it('deals each card once, and piles them by suit from the ace', () => {
  const { deal, piles } = after([13, 1], [14, 1], [0, 0]);
  expect(deal.toSorted((a, b) => a - b)).toEqual([...Array(52).keys()]);
  expect(piles).toEqual([1, 2, 0, 0]);
});

it.each([
  ['a two before its ace', [1, 0]],
  ['an ace of another suit', [13, 0]],
  ['a card and a pile that do not exist', [52, 4]],
])('refuses %s, for five seconds', (_, drop) => {
  const { piles, misses, secondsLeft } = after(drop);
  expect({ piles, misses }).toEqual({ piles: [0, 0, 0, 0], misses: 1 });
  expect(secondsLeft).toBeCloseTo(295, 1);
});
