import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { towers } from '../game.ts';
import { shippedLevels } from './battle.fixture.ts';

it('hashes a state that counts far more enemies than it has, and tells it apart', async () => {
  const { match } = startPlay(towers, (await shippedLevels())[0]);
  const sound = match.hash();
  match.state.enemies.count = 1e15;
  expect(match.hash()).not.toBe(sound);
});
