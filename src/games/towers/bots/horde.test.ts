import { run, seatBot, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { towers } from '../game.ts';
import { hordeLevel } from '../rules/battle.fixture.ts';

const level = await hordeLevel();

function playedBy(name) {
  const play = startPlay(towers, level);
  const { match } = play;
  let most = 0;
  const bot = seatBot(
    play,
    towers.bots.find((each) => each.name === name),
  );
  run(match, { bot, onProgress: () => (most = Math.max(most, match.state.enemies.count)) });
  return { outcome: match.outcome.kind, most };
}

it('has 20,000 enemies on the field at once, even against a defence that wins', () => {
  const { outcome, most } = playedBy('plain');
  expect(outcome).toBe('win');
  expect(most).toBeGreaterThan(20_000);
});

it('is lost by one who does nothing', () => {
  expect(playedBy('idle').outcome).toBe('loss');
});
