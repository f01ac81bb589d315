import fc from 'fast-check';
import {
  everyRoll,
  recordReplay,
  recordSave,
  resumeSave,
  seatBot,
  startPlay,
  verifyReplay,
} from 'gridwright/core';
import { randomBelow, seedRandom } from 'gridwright/math';
import { expect, it } from 'vitest';
import { tactics } from '../game.ts';
import { aim } from './aim.ts';
import { botNamed, DEEP, mirroredLevel } from './armies.fixture.ts';
import { Battle } from './battle.ts';
import { dangerZone, widestDangerZone } from './danger.ts';
import { forecast } from './forecast.ts';
import { apply, refuse } from './rules.ts';

const WIDTH = 10;
const HEIGHT = 7;
const TILES = Array.from({ length: WIDTH * HEIGHT }, (_, at) => [
  at % WIDTH,
  Math.floor(at / WIDTH),
]);
const seeds = fc.integer({ min: 1, max: 1_000_000 });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Plays a battle with every rule in it, half by chance and half by a bot, and yields before each command. */
async function* randomBattle(seed, steps) {
  const lines = [
    ...['counters yes', `through-allies ${seed % 2}`, 'experience 45'],
    ...[
      'place wild axeman 4 3 guard',
      'place enemy archer 5 3 round 2 hold',
      'place player healer 0 0 round 3',
    ],
  ];
  const level = await mirroredLevel(seed, {
    files: DEEP,
    size: 5,
    width: WIDTH,
    height: HEIGHT,
    lines,
  });
  const play = startPlay(tactics, level, { seed, setup: { flags: [] } });
  const { match } = play;
  const random = seedRandom(seed);
  const pick = (list) => list[randomBelow(random, list.length)];
  const bot = seatBot(play, botNamed('easy'));

  function anyCommand() {
    const [from, target] = [pick(match.state.units), pick(match.state.units)].map(({ x, y }) => [
      x,
      y,
    ]);
    const arrival = {
      side: pick(['player', 'enemy']),
      unit: 'mage',
      level: 1,
      stance: 'charge',
      isLeader: false,
    };
    return pick([
      { type: 'move', from, to: pick(TILES) },
      { type: 'attack', from, target: pick([target, pick(TILES)]) },
      { type: 'heal', from, target },
      { type: 'use', at: from },
      randomBelow(random, 8) === 0
        ? { type: 'arrive', ...arrival, at: pick(TILES) }
        : { type: 'wait', at: from },
    ]);
  }

  for (let step = 0; step < steps && !match.outcome; step++) {
    yield play;
    if (match.submit(anyCommand()) !== undefined)
      match.submit(bot.choose(match.state, match.toMove));
  }
  yield play;
}

it('rewinds to any step with the hash and the state that it had, also after a save', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      const past = [];
      let play;
      for await (play of randomBattle(seed, 120)) {
        if (past.length === 0) {
          play.match.listen((event) => {
            seen.add(event.type);
            const struck = past.at(-1).state.units.find(({ id }) => id === event.target?.id);
            if (event.damage > struck?.health) seen.add('overkill');
          });
        }
        past.push({ hash: play.match.hash(), state: structuredClone(play.match.state) });
      }
      expect(verifyReplay(tactics, viaJson(recordReplay(play)), 'replay').hash).toBe(
        past.at(-1).hash,
      );

      const random = seedRandom(seed);
      for (const { match } of [resumeSave(tactics, viaJson(recordSave(play)), 'save'), play]) {
        const order = past
          .map((_, commands) => [randomBelow(random, 1000), commands])
          .sort((a, b) => a[0] - b[0]);
        for (const [, commands] of order) {
          match.seek({ tick: 0, commands });
          expect(match.hash()).toBe(past[commands].hash);
          if (commands % 10 === 3) expect(match.state).toEqual(past[commands].state);
        }
      }
    }),
    { seed: 1, numRuns: 12 },
  );
  const wanted = [
    'fell',
    'overkill',
    'levelled',
    'arrived',
    'turn-began',
    'healed',
    'pushed',
    'worn-out',
    'skill-used',
  ];
  expect(wanted.filter((kind) => !seen.has(kind))).toEqual([]);
});

it('forecasts the very distribution that enumerating the rolls of the real attack gives', async () => {
  const tally = (chances) => {
    const sums = {};
    for (const { probability, result } of chances) sums[result] = (sums[result] ?? 0) + probability;
    return Object.fromEntries(
      Object.entries(sums).map(([result, sum]) => [result, sum.toFixed(10)]),
    );
  };
  let most = 0;

  function compare(data, state, unit, command) {
    const battle = new Battle(data, state);
    if (refuse(battle, command) !== undefined) return;
    const odds = forecast(battle, aim(battle, unit, command));
    const real = everyRoll((dice) => {
      // Without levels, which add to health after the fight.
      const after = new Battle({ ...data, experience: 0 }, structuredClone(state));
      const [attacker, foe] = [command.from, command.target].map(([x, y]) =>
        after.unitAt({ x, y }),
      );
      apply(after, command, dice);
      return [attacker.health, foe.health];
    });
    const chanceOf = (side) =>
      real.reduce(
        (sum, { probability, result }) => sum + (result[side] === 0 ? probability : 0),
        0,
      );
    const foretold = odds.fights.map(({ probability, result }) => ({
      probability,
      result: [result.attackerHealth, result.defenderHealth],
    }));
    expect(tally(foretold)).toEqual(tally(real));
    expect([odds.death, odds.kill]).toEqual([
      expect.closeTo(chanceOf(0), 10),
      expect.closeTo(chanceOf(1), 10),
    ]);
    most = Math.max(most, real.length);
  }

  await fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      for await (const { level, match } of randomBattle(seed, 50)) {
        const { state } = match;
        for (const unit of match.now.commands % 7 === 0 ? state.units : []) {
          for (const { x, y } of state.units) {
            for (const { name: weapon } of unit.weapons) {
              compare(level.data, state, unit, {
                type: 'attack',
                from: [unit.x, unit.y],
                target: [x, y],
                weapon,
              });
            }
          }
        }
      }
    }),
    { seed: 1, numRuns: 10 },
  );
  expect(most).toBeGreaterThan(12);
});

it('shows as the danger zone exactly the tiles that some move and attack would strike', async () => {
  /** Asks only the rules: after each move that they allow, could it attack a victim on each tile? */
  function byTrying(data, state, { id, side }) {
    const struck = new Set();
    const theirTurn = () => {
      const battle = new Battle(data, structuredClone({ ...state, side }));
      const unit = battle.state.units.find((one) => one.id === id);
      return [battle, Object.assign(unit, { hasMoved: false, hasActed: false })];
    };
    const [start, { x, y }] = theirTurn();
    for (const to of TILES) {
      const move = { type: 'move', from: [x, y], to };
      if (`${to}` !== `${[x, y]}` && refuse(start, move) !== undefined) continue;
      const [{ state: moved }, unit] = theirTurn();
      Object.assign(unit, { x: to[0], y: to[1], hasMoved: true });
      for (const [index, target] of TILES.entries()) {
        const victim = { ...unit, id: -1, side: 0, x: target[0], y: target[1] };
        const battle = new Battle(data, { ...moved, units: [victim, unit] });
        if (refuse(battle, { type: 'attack', from: to, target }) === undefined) struck.add(index);
      }
    }
    return struck;
  }

  await fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      for await (const { level, match } of randomBattle(seed, 40)) {
        if (match.now.commands % 20 !== 0) continue;
        const battle = new Battle(level.data, match.state);
        const foes = match.state.units.filter(({ side }) => side !== 0);
        const zones = foes.map((foe) => byTrying(level.data, match.state, foe));
        expect(foes.map((foe) => dangerZone(battle, [foe]))).toEqual(zones);
        expect(dangerZone(battle, foes)).toEqual(new Set(zones.flatMap((zone) => [...zone])));
      }
    }),
    { seed: 1, numRuns: 6 },
  );
});

it('sees no attack outside the widest danger zone, until a unit or a wall has left its place', async () => {
  let blows = 0;
  await fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      let zone;
      for await (const { level, match } of randomBattle(seed, 120)) {
        const battle = new Battle(level.data, match.state);
        const foes = match.state.units.filter(({ side }) => side !== 0);
        if (match.toMove === 0) zone = widestDangerZone(battle, foes);
        if (match.now.commands > 0) continue;
        match.listen((event) => {
          if (['fell', 'pushed', 'crumbled', 'arrived'].includes(event.type)) zone = undefined;
          if (
            !zone ||
            event.type !== 'struck' ||
            event.unit.side !== match.toMove ||
            match.toMove === 0
          )
            return;
          expect(zone).toContain(battle.indexOf(event.at));
          blows++;
        });
      }
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(blows).toBeGreaterThan(40);
});
