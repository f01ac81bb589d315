// The default bot plays the campaign's longest level with no screen, against the time on screen.
import assert from 'node:assert/strict';
import { run as playOut, resultOf, seatBot, startPlay } from '../src/core/index.ts';
import { towers } from '../src/games/towers/game.ts';
import { shippedLevels } from '../src/games/towers/rules/battle.fixture.ts';
import { TICKS_PER_SECOND } from '../src/games/towers/rules/level.ts';
import { type Benchmark, compare, race, timed } from './harness.ts';

export const run: Benchmark = async () => {
  const [largest] = (await shippedLevels()).toSorted(
    (a, b) => b.data.waves.length - a.data.waves.length,
  );
  const battles = towers.modes.map((mode) => () => {
    const play = startPlay(towers, largest, { mode });
    playOut(play.match, { bot: seatBot(play, towers.bots[0]) });
    return resultOf(play);
  });
  const results = battles.map((battle) => battle());
  for (const { outcome } of results) assert.equal(outcome, 'won');

  return race(battles.map(timed)).map((ours, index) => {
    const { level, mode, ticks } = results[index];
    const peer = (1000 * ticks) / TICKS_PER_SECOND;
    return compare(`level ${level}, ${mode}`, { ours, peer, peerName: 'the time on screen' });
  });
};
