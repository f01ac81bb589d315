import { describe, expect, it } from 'vitest';
import { BOTS, endOf, withData } from '../../src/games/towers/bots/bots.fixture.ts';
import { waysWith } from '../../src/games/towers/bots/maze.fixture.ts';
import { towers } from '../../src/games/towers/game.ts';
import { shippedLevels } from '../../src/games/towers/rules/battle.fixture.ts';
import { firstStages, lineOf } from '../../src/games/towers/rules/stages.ts';

const SENSIBLE = ['plain', 'maze', 'thrifty'];
const seedsUpTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const SEEDS = seedsUpTo(3);

const levels = await shippedLevels();
const battlesOf = (some) =>
  some.flatMap((level) => towers.modes.map((mode) => [level.id, mode, level]));
const battles = battlesOf(levels);
const kinds = levels.at(-1).data.towers;
const isWon = ({ outcome }) => outcome === 'won';
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const played = new Map();
/** A bot's ends on a few seeds. Several tests read them, so each is played once. */
function endsOf(bot, level, mode, difficulty = 'normal', seeds = SEEDS) {
  return seeds.map((seed) => {
    const key = `${bot} ${level.id} ${mode} ${difficulty} ${seed}`;
    if (!played.has(key)) played.set(key, endOf(bot, level, { mode, seed, setup: { difficulty } }));
    return played.get(key);
  });
}

it.each(battlesOf(levels.slice(0, 3)))(
  'plain wins level %s in %s mode on 30 seeds, and idle on none',
  (_id, mode, level) => {
    const wins = ['plain', 'idle'].map((bot) =>
      seedsUpTo(30).filter((seed) => isWon(endOf(bot, level, { mode, seed }))),
    );
    expect(wins).toEqual([seedsUpTo(30), []]);
  },
);

it.each(battles)('plain wins level %s in %s mode on seed 1', (_id, mode, level) => {
  expect(endsOf('plain', level, mode)[0].outcome).toBe('won');
});

it('plain wins nine in ten of all battles', () => {
  const ends = battles.flatMap(([, mode, level]) => endsOf('plain', level, mode));
  expect(ends.filter(isWon).length / ends.length).toBeGreaterThanOrEqual(0.9);
});

it.each(battlesOf(levels.slice(6)))(
  'careless loses level %s in %s mode on 8 seeds',
  (_id, mode, level) => {
    const outcomes = seedsUpTo(8).map((seed) => endOf('careless', level, { mode, seed }).outcome);
    expect(outcomes).toEqual(Array(8).fill('lost'));
  },
);

describe('the kinds of tower', () => {
  it.each(firstStages(kinds).map((first) => [first.name, lineOf(first, kinds)]))(
    '%s alone loses a level that offers it, whichever bot builds it',
    (name, line) => {
      const isBeyondIt = ([, mode, level]) =>
        level.data.towers.some((kind) => kind.name === name) &&
        !SENSIBLE.some((bot) => isWon(endOf(bot, withData(level, { towers: line }), { mode })));
      expect(battles.toReversed().some(isBeyondIt)).toBe(true);
    },
  );

  const endsAt = ([, mode, level]) =>
    SENSIBLE.flatMap((bot) => endsOf(bot, level, mode, 'normal', bot === 'plain' ? SEEDS : [1]));

  it('each stand in some best result', () => {
    const inBest = battles.flatMap(
      (battle) =>
        endsAt(battle)
          .filter(isWon)
          .sort((a, b) => b.lives - a.lives || b.gold - a.gold)[0].standing,
    );
    const missing = firstStages(kinds).filter(
      (first) => !lineOf(first, kinds).some(({ name }) => inBest.includes(name)),
    );
    expect(missing).toEqual([]);
  });

  it('each have every stage standing in some win', () => {
    const inWins = new Set(
      battles
        .flatMap(endsAt)
        .filter(isWon)
        .flatMap(({ standing }) => standing),
    );
    expect(kinds.filter(({ name }) => !inWins.has(name))).toEqual([]);
  });
});

describe('the difficulties', () => {
  it('let careless get further on easy, and less far on hard', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) =>
      sum(
        battles
          .flatMap(([, mode, level]) => endsOf('careless', level, mode, difficulty, [1]))
          .map(({ kills }) => kills),
      ),
    );
    expect(easy).toBeGreaterThan(normal * 1.2);
    expect(normal).toBeGreaterThan(hard * 1.2);
  });

  it('leave most battles on hard to be won', () => {
    const setup = { difficulty: 'hard' };
    const won = battles.filter(([, mode, level]) =>
      SEEDS.some((seed) => SENSIBLE.some((bot) => isWon(endOf(bot, level, { mode, seed, setup })))),
    );
    expect(won.length / battles.length).toBeGreaterThanOrEqual(0.75);
  });
});

it.each(levels.map((level, index) => [level.id, level, index]))(
  'every bot loses endless level %s within an hour',
  (_id, level, index) => {
    // Mazes last longest, so maze always plays in the open; the others take the modes in turn.
    const modeFor = (bot, turn) => (bot === 'maze' ? 'open' : towers.modes[(index + turn) % 2]);
    const outcomes = BOTS.map(
      (bot, turn) =>
        endOf(bot, level, { mode: modeFor(bot, turn >> 1), setup: { endless: true } }).outcome,
    );
    expect(outcomes).toEqual(BOTS.map(() => 'lost'));
  },
);

it.each(levels.map((level) => [level.id, level]))(
  'maze makes a longer way than the greedy builder on map %s',
  (_id, level) => {
    for (const gold of [800, 1200, 1600]) {
      const { maze, greedy } = waysWith(level, gold);
      expect(maze, `${gold} gold`).toBeGreaterThan(greedy);
    }
    // With ten towers or fewer the two tie on some maps.
    for (const gold of [level.data.gold, 400]) {
      const { maze, greedy } = waysWith(level, gold);
      expect(maze, `${gold} gold`).toBeGreaterThanOrEqual(greedy);
    }
  },
);

it('in Encore every bot loses within an hour, and plain lasts twice the rounds of careless', async () => {
  const [stage] = await shippedLevels('encore');
  const seeds = { plain: SEEDS, careless: seedsUpTo(12) };
  const ends = (bot) => endsOf(bot, stage, 'road', 'normal', seeds[bot] ?? [1]);
  for (const { outcome } of BOTS.flatMap(ends)) expect(outcome).toBe('lost');
  const rounds = (bot) => ends(bot).map(({ wave }) => wave);
  expect(Math.min(...rounds('plain'))).toBeGreaterThanOrEqual(2 * Math.max(...rounds('careless')));
});
