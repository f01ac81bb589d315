import { expect, it } from 'vitest';
import { battleOf, shippedLevels } from './battle.fixture.ts';
import { Battle } from './battle.ts';
import { modesOf } from './level.ts';

const levels = await shippedLevels('encore');
const [stage] = levels;
const { map, towers, spells } = stage.data;
const tilesOf = (symbol) =>
  map.rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === symbol ? [[x, y]] : [])));
const stepsBetween = ([x, y], [toX, toY]) => Math.abs(x - toX) + Math.abs(y - toY);
const grassAt = (steps, from) => tilesOf('.').find((tile) => stepsBetween(tile, from) === steps);
const lastRoad = tilesOf('#').find((road) => tilesOf('C').some((c) => stepsBetween(road, c) === 1));

it('is one screen of 32 × 18 with a road of about 39 tiles, played on the road', () => {
  expect(levels.map(({ id }) => id)).toEqual(['stage']);
  expect([map.rows[0].length, map.rows.length, modesOf(map)[0]]).toEqual([32, 18, 'road']);
  const { way, ...summary } = battleOf(stage).summary();
  expect(way).toEqual([expect.closeTo(390, -1.7)]);
  expect(summary).toMatchObject({ gold: 50, lives: 10, wave: 1 });
});

it('has three towers, a bomb and a heal', () => {
  expect(towers.map((t) => [t.name, t.cost, t.range, t.damage, t.reload / 60])).toEqual([
    ['light', 15, 5, 3, 0.5],
    ['medium', 25, 7, 10, 1],
    ['heavy', 40, 10, 30, 2],
  ]);
  for (const tower of towers) expect(tower).toMatchObject({ shot: 'arrow', turn: 0, splash: 0 });
  expect(spells.map(({ effect }) => effect)).toEqual(['strike', 'heal']);
});

it('takes one tower a tile beside the road, and no upgrade, sale or call', () => {
  const { build, upgrade, sell, call } = battleOf(stage);
  const site = grassAt(1, lastRoad);
  expect([build(...lastRoad, 'light'), build(...site, 'light'), build(...site, 'light')]).toEqual([
    'not-here',
    undefined,
    'not-here',
  ]);
  expect([upgrade(...site), sell(...site), call()]).toEqual(['no-upgrade', 'no-sale', 'no-wave']);
});

it.each(towers)(
  '$name reaches the lair from as many whole tiles as its range',
  ({ name, range }) => {
    const firesAtOnce = (steps) => {
      const { build, reach, ticksOf } = battleOf(stage);
      build(...grassAt(steps, map.lairs[0]), name);
      reach(60);
      return ticksOf('fired');
    };
    expect([firesAtOnce(range), firesAtOnce(range + 1)]).toEqual([[60], []]);
  },
);

it('sends ten of 30 health, a second apart from the first second on, at two tiles a second', () => {
  const { reach, each, summary } = battleOf(stage);
  const counts = [59, 60, 119, 120, 600, 900].map((tick) => {
    reach(tick);
    return summary().enemies;
  });
  expect(counts).toEqual([0, 1, 1, 2, 10, 10]);
  expect([each('health'), each('stride')]).toEqual([Array(10).fill(30), Array(10).fill(2 / 60)]);
});

it('is besieged from the last road tile, for 1 every half second, and lost at 0', () => {
  const { match, each, events, wait, summary } = battleOf(stage);
  while (!each('siege')[0]) match.advance();
  const arrived = match.tick;
  wait(10);
  const blows = events('struck').filter(({ enemy }) => enemy === 0);
  expect(blows.slice(0, 3)).toMatchObject(
    [30, 60, 90].map((ticks) => ({ tick: arrived + ticks, harm: 1 })),
  );
  expect([blows[0].x, blows[0].y].map(Math.floor)).toEqual(lastRoad);
  expect([match.outcome.kind, summary()]).toMatchObject(['loss', { lives: 0, wave: 1 }]);
});

it('lets a besieger be shot, for 5 gold', () => {
  const { match, each, build, wait, events, summary } = battleOf(stage);
  while (!each('siege')[0]) match.advance();
  build(...grassAt(1, lastRoad), 'heavy');
  wait(0.25);
  expect([events('killed'), summary()]).toMatchObject([[{ enemy: 0 }], { gold: 15, lives: 10 }]);
});

it('adds 2 enemies and 2 health a round, and shortens the interval every fifth', () => {
  const { schedule } = Battle.of(stage.data, battleOf(stage).state);
  const figures = (round) => {
    const { groups, sturdier } = schedule.at(round - 1);
    return [groups[0].count, 30 + sturdier, groups[0].interval / 100_000];
  };
  expect([1, 2, 5, 6, 10, 11, 16, 26, 31].map(figures)).toEqual([
    [10, 30, 60],
    [12, 32, 60],
    [18, 38, 60],
    [20, 40, 50],
    [28, 48, 50],
    [30, 50, 40],
    [40, 60, 30],
    [60, 80, 10],
    [70, 90, 10],
  ]);
  expect(schedule.at(9)).toMatchObject({ toughness: 1, haste: 1, fury: 1 });
});

it('starts round 2 when the field is clear, with no countdown', () => {
  const rich = { ...stage, data: { ...stage.data, gold: 400 } };
  const { build, match, reach, each, ticksOf, state } = battleOf(rich);
  for (const steps of [3, 4, 5, 6]) build(...grassAt(steps, map.lairs[0]), 'heavy');
  while (state.wave === 1 && !match.outcome) match.advance();
  const cleared = ticksOf('killed')[9];
  expect([match.tick, state.countdown, state.gold]).toEqual([cleared, 0, 240 + 50]);
  reach(cleared + 59);
  expect(each('health')).toEqual([]);
  reach(cleared + 60);
  expect(each('health')).toEqual([32]);
});
