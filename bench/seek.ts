// Jumps to random ticks of twenty minutes of Encore, against playing its log from the start.
import assert from 'node:assert/strict';
import { Match, run as playOut, seatBot, startPlay } from '../src/core/index.ts';
import { towers } from '../src/games/towers/game.ts';
import { shippedLevels } from '../src/games/towers/rules/battle.fixture.ts';
import { TICKS_PER_SECOND } from '../src/games/towers/rules/level.ts';
import { randomBelow, seedRandom } from '../src/math/index.ts';
import { type Benchmark, compare, race, timed } from './harness.ts';
import { MIB, withBytes } from './memory.ts';

const TICKS = 20 * 60 * TICKS_PER_SECOND;
const JUMPS = 8;

export const run: Benchmark = async () => {
  const [level] = await shippedLevels('encore');
  const play = startPlay(towers, level);
  const { match } = play;
  // It counts the log and the compiled code too, so it is an upper bound.
  const { bytes } = withBytes(() =>
    playOut(match, { bot: seatBot(play, towers.bots[0]), ticks: TICKS }),
  );
  assert.equal(match.tick, TICKS);

  const history = match.history();
  const random = seedRandom(1);
  const ticks = Array.from({ length: JUMPS }, () => randomBelow(random, TICKS));
  const hashesOf = (matchFor: () => typeof match) => () =>
    ticks.map((tick) => {
      const sought = matchFor();
      sought.seek(tick);
      return sought.hash();
    });
  const sides = [hashesOf(() => match), hashesOf(() => Match.replay(match.rules, history))];
  assert.deepEqual(sides[0](), sides[1]());

  const [ours, peer] = race(sides.map(timed)).map((time) => time / JUMPS);
  return [
    compare('a jump', { ours, peer, peerName: 'playing from the start' }),
    compare('snapshots', { ours: bytes / MIB, peer: 32, peerName: 'their budget', unit: 'MiB' }),
  ];
};
