// The hard enemy's whole turn in Tactics, against movement-range searches and against its own growth.
import assert from 'node:assert/strict';
import { Match, moveBot, seatBot, startPlay } from '../src/core/index.ts';
import { tactics } from '../src/games/tactics/game.ts';
import { botNamed, mirroredLevel } from '../src/games/tactics/rules/armies.fixture.ts';
import { Battle } from '../src/games/tactics/rules/battle.ts';
import { ENEMY, type Level } from '../src/games/tactics/rules/level.ts';
import { rangeOf } from '../src/games/tactics/rules/walk.ts';
import { type Benchmark, compare, race, type Timer, timed } from './harness.ts';

const UNITS = 20;
const SEARCHES_ALLOWED = 1000;
/** From the march to the thick of the fight. */
const ROUNDS = 5;
const MAPS = [1, 2, 3];

/** The same battle so many times over, one below the other, so that only the number of units differs. */
function stacked(level: Level, times: number): Level {
  const { map, placements } = level;
  const copies = Array.from({ length: times }, (_, copy) => copy * map.height);
  return {
    ...level,
    map: { ...map, height: map.height * times, cells: copies.flatMap(() => map.cells) },
    placements: copies.flatMap((down) =>
      placements.map((one) => ({ ...one, at: [one.at[0], one.at[1] + down] as const })),
    ),
  };
}

/** A timer for each of the enemy's first turns, and one for a search by each of its units. */
async function turnsOf(seed: number, factor: number) {
  const usual = await mirroredLevel(seed, { size: UNITS, width: 32, height: 18 });
  const level = { ...usual, data: stacked(usual.data, factor) };
  const play = startPlay(tactics, level, { mode: 'hard' });
  const { match } = play;
  const player = seatBot(play, botNamed('greedy'));
  const turns: Timer[] = [];
  const battle = new Battle(level.data, structuredClone(match.state));
  let blows = 0;
  match.listen((event) => {
    if (event.type === 'struck' && event.unit.side === ENEMY) blows++;
  });

  while (match.state.round <= ROUNDS) {
    while (match.toMove !== ENEMY) moveBot(match, player);
    const [history, state] = [match.history(), structuredClone(match.state)];
    while (match.toMove === ENEMY) moveBot(match, player);
    const hash = match.hash();
    turns.push(() => {
      const again = Match.resume(match.rules, history, history.end, state);
      // A fresh seat has found no way yet, as after a reload.
      const enemy = seatBot({ ...play, match: again }, botNamed('idle'));
      const time = timed(() => {
        while (again.toMove === ENEMY) moveBot(again, enemy);
      })();
      assert.equal(again.hash(), hash);
      return time;
    });
  }
  assert.ok(blows >= (UNITS * factor) / 2, 'the armies never met');
  const units = battle.state.units.filter(({ side }) => side === ENEMY);
  return { turns, searches: timed(() => units.map((unit) => rangeOf(battle, unit))) };
}

export const run: Benchmark = async () => {
  const factors = [1, 2, 4];
  const battles = await Promise.all(
    factors.flatMap((factor) => MAPS.map((seed) => turnsOf(seed, factor))),
  );
  const [searches, ...times] = race([
    battles[0].searches,
    ...battles.flatMap(({ turns }) => turns),
  ]);
  const turns = MAPS.length * ROUNDS;
  const slowest = factors.map((_, at) => Math.max(...times.slice(at * turns, (at + 1) * turns)));
  return [
    compare(`${UNITS} a side`, {
      ours: slowest[0] / searches,
      peer: SEARCHES_ALLOWED,
      peerName: 'the allowance',
      unit: 'searches a unit',
    }),
    ...factors.slice(1).map((factor, at) =>
      compare(`${UNITS * factor} a side`, {
        ours: slowest[at + 1],
        peer: slowest[0] * factor * factor,
        peerName: `${UNITS} a side, grown by the square`,
      }),
    ),
  ];
};
