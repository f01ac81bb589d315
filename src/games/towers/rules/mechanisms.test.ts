import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { recordSave, resumeSave } from 'gridwright/core';
import { expect, it } from 'vitest';
import { Hasher } from '../../../core/hash.ts';
import { towers } from '../game.ts';
import { battleOf } from './battle.fixture.ts';
import { Battle } from './battle.ts';
import { COLUMNS } from './enemies.ts';
import { levels, nonNumbersIn, scripts, starts, step } from './mechanisms.fixture.ts';
import { parseLevel } from './parse-level.ts';
import { scenarioLevel } from './scenario.fixture.ts';

function forRandomBattles(check, numRuns = 15, among = levels) {
  const property = fc.property(fc.constantFrom(...among), starts, scripts, (level, start, script) =>
    check(battleOf(level, start), script, start),
  );
  fc.assert(property, { seed: 5, numRuns, endOnFailure: true });
}

/** A state without the spare room of its arrays. */
const contentsOf = ({ enemies, ...rest }) => ({
  ...rest,
  enemies: COLUMNS.map((column) => enemies[column].slice(0, enemies.count)),
});

it('has every event in these battles, no NaN, and no walker in a closed tile', () => {
  const heard = new Set();
  forRandomBattles(({ match, state, play, each }, script) => {
    const { map, units } = play.level.data;
    match.listen(({ type }) => heard.add(type));
    for (const command of script) {
      step(match, command);
      const [xs, ys] = [each('x'), each('y')].map((places) => places.map(Math.floor));
      const astray = each('kind').filter((kind, at) => {
        const { gait } = units[kind];
        const ground = gait === 'road' && state.mode === 'road' ? 'L#' : 'L#.';
        const isBuiltOn = state.towers.some(({ x, y }) => x === xs[at] && y === ys[at]);
        const tile = map.rows[ys[at]][xs[at]];
        return gait === 'flying' ? !'L#.TW'.includes(tile) : isBuiltOn || !ground.includes(tile);
      });
      expect([...astray, ...nonNumbersIn(state)]).toEqual([]);
    }
  }, 30);
  expect([...heard].sort().join(' ')).toBe(
    'built cast clashed dazed fired healed hit killed landed leaked pulsed rallied sale-begun ' +
      'shielded sold soldier-fell spell-landed split struck summoned upgraded wave-started zapped',
  );
});

it('goes on from a save, and from a snapshot, as the original does on every tick', () => {
  forRandomBattles(({ match, play }, script, { seed }) => {
    const cut = seed % script.length;
    for (const command of script.slice(0, cut)) step(match, command);
    const saved = resumeSave(towers, JSON.parse(JSON.stringify(recordSave(play))), 'save').match;
    for (const command of script.slice(cut)) {
      // A copy has no derived data, so this also holds every cache to a fresh reckoning.
      const fresh = structuredClone(match.state);
      if (command && !match.refuse(command)) match.rules.apply(fresh, 0, command);
      if (!match.outcome) match.rules.clock.tick(fresh);
      step(match, command);
      step(saved, command);
      const [original, ...others] = [match.state, saved.state, fresh].map(contentsOf);
      if (!others.every((other) => isDeepStrictEqual(other, original))) {
        expect(others).toEqual([original, original]);
      }
    }
  }, 12);
});

it('is not changed by being asked what it would refuse', () => {
  forRandomBattles(({ match, play }, script, start) => {
    const asked = battleOf(play.level, start).match;
    const questions = script.filter(Boolean);
    script.forEach((command, tick) => {
      for (let at = tick % 16; at < questions.length; at += 16) asked.refuse(questions[at]);
      step(match, command);
      step(asked, command);
    });
    expect(asked.state).toEqual(match.state);
  });
});

it('picks the same targets by the fast way and by the general one', async () => {
  const plain = await scenarioLevel(levels[0].data.map.rows.join('/'), {
    waves: ['orc 30 0.1', 'orc 30 0'],
    options: 'crowding yes',
    lives: 99,
  });
  const { towers, spells } = levels[0].data;
  const level = { ...plain, data: { ...plain.data, towers, spells } };
  let hits = 0;
  const check = (fast, script, start) => {
    const general = battleOf(level, start);
    const { seesPlainly } = Battle.of(level.data, general.state).figures;
    expect(seesPlainly).toContain(true);
    seesPlainly.fill(false);
    for (const command of script) for (const { match } of [fast, general]) step(match, command);
    expect(general.hits()).toEqual(fast.hits());
    expect(general.match.hash()).toBe(fast.match.hash());
    hits += fast.hits().length;
  };
  forRandomBattles(check, 20, [level]);
  expect(hits).toBeGreaterThan(1000);
});

it('ends every battle, whatever was built', () => {
  forRandomBattles(({ match }, script) => {
    for (const command of script) step(match, command);
    match.advance(20 * 60 * 60);
    expect(match.outcome).toBeDefined();
  }, 20);
});

it('has a digest that tells apart all that a rule reads', () => {
  /** Tallies, what only they and the view read, and what follows from the kind and the wave. */
  const unread = /built|towers\.\d+\.(id|dealt|kills)|shots\.\d+\.(tower|from.)|poisoner|stride/;
  const tried = new Set();
  forRandomBattles(({ match, state }, script, { seed }) => {
    for (const command of script.slice(0, 100 + (seed % 150))) step(match, command);
    const digest = () => {
      const hasher = new Hasher();
      match.rules.digest(state, hasher);
      return hasher.finish();
    };
    const before = digest();
    const missed = [];
    const vary = (owner, key, path) => {
      const value = owner[key];
      if (unread.test(path) || value === undefined) return;
      if (typeof value === 'object') {
        const keys = Object.keys(value).slice(0, owner === state.enemies ? owner.count : undefined);
        for (const inner of keys) vary(value, inner, `${path}.${inner}`);
        return;
      }
      const isIdle =
        (key === 'kept' && !owner.keeps) ||
        (owner === state.enemies.poison && state.enemies.lingers[key] === 0);
      if (isIdle) return;
      const isFlag = owner === state.enemies.held;
      owner[key] = typeof value === 'boolean' ? !value : isFlag ? 1 - value : value + 1;
      if (digest() === before) missed.push(path);
      owner[key] = value;
      tried.add(path.replace(/\.\d+/g, ''));
    };
    for (const key of Object.keys(state)) vary(state, key, key);
    expect(missed).toEqual([]);
  }, 25);
  expect([...tried]).toEqual(
    expect.arrayContaining(['enemies.wave', 'militias.soldiers.foe', 'towers.kept', 'casts.wait']),
  );
});

it('plays any level that a replay may carry, with figures at the ends of their ranges', () => {
  const ends = [0, 5e-324, 1e-300, 1, 10, 20, 1000, 216_000, 1e9, -0.999_999];
  const figures = [];
  const collect = (value, path) => {
    if (typeof value === 'number') figures.push(path);
    else if (typeof value === 'object') {
      for (const [key, part] of Object.entries(value)) collect(part, [...path, key]);
    }
  };
  const { map: _, waves: __, ...varied } = levels[0].data;
  collect(varied, []);
  // Throngs are slow, and have tests of their own.
  const paths = figures.filter((path) => !['count', 'more'].includes(path.at(-1)));
  const changes = fc.array(fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...ends)), {
    minLength: 60,
    maxLength: 60,
  });
  let accepted = 0;

  const check = (level, changes, start, script) => {
    let { data } = level;
    for (const [path, value] of changes) {
      const changed = structuredClone(data);
      path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] = value;
      try {
        data = parseLevel(changed);
        accepted++;
      } catch (error) {
        expect(error).not.toBeInstanceOf(TypeError);
      }
    }
    const { match, state } = battleOf({ id: '1', data }, start);
    for (const command of script) {
      step(match, command);
      expect(nonNumbersIn(state)).toEqual([]);
    }
  };
  const property = fc.property(fc.constantFrom(...levels), changes, starts, scripts, check);
  fc.assert(property, { seed: 5, numRuns: 20, endOnFailure: true });
  expect(accepted).toBeGreaterThan(400);
});

it.each([
  ['above the range', { tougher: 10 }],
  ['below the range', { tougher: -0.999_999 }],
  ['below the range from the start', { road: 5e-324, easy: 5e-324 }],
])("keeps health a positive number where a replay's waves take it %s", (_, figures) => {
  const { data } = levels[0];
  const waves = Array(400).fill([{ unit: 'grunt', count: 1, interval: 0 }]);
  const spells = [{ ...data.spells[0], damage: 0, poison: 0, delay: 2 }];
  const level = { id: '1', data: parseLevel({ ...data, waves, spells, ...figures }) };
  const { call, cast, reach, each, state } = battleOf(level, { setup: { difficulty: 'easy' } });
  for (const _ of waves) call();
  cast(0, 0, 'bomb');
  reach(1);
  expect(each('health').filter((health) => health > 0 && health < Infinity)).toHaveLength(400);
  reach(2);
  expect(each('health').length + state.kills).toBe(400);
  expect(nonNumbersIn(state)).toEqual([]);
});

it.each([
  ['the soldiers of "camp" have no health', ({ towers }) => towers.at(-2), { health: 0 }],
  ['the soldiers of "levy" have no health', ({ spells }) => spells[2], { health: 0 }],
  ['yields itself for ever', ({ units }) => units[0], { summons: { unit: 'grunt', count: 1 } }],
  ['which is not a unit', ({ units }) => units[0], { splits: { unit: 'elf', count: 1 } }],
  ['units.0.every: too small', ({ units }) => units[0], { every: 0 }],
  ['1,000,000 enemies at most', ({ waves }) => waves[0][0], { count: 200_000 }],
])("refuses a replay's level: %s", (message, partOf, spoilt) => {
  const level = JSON.parse(JSON.stringify(levels[0].data));
  expect(parseLevel(level)).toStrictEqual(levels[0].data);
  Object.assign(partOf(level), spoilt);
  expect(() => parseLevel(level)).toThrow(message);
});
