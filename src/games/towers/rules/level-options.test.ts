import { describe, expect, it } from 'vitest';
import { Battle } from './battle.ts';
import { scenario } from './scenario.fixture.ts';

const ROAD = 'L###C/.....';
const scheduleOf = ({ play, state }) => Battle.of(play.level.data, state).schedule;

it.each([
  ['easy', '', 'open', 70],
  ['normal', '', 'open', 100],
  ['hard', '', 'open', 125],
  ['easy', 'easy 50%/road 3', 'road', 150],
  ['hard', 'hard 2/road 3', 'road', 600],
])('%s with "%s" in %s mode gives %i health', async (difficulty, options, mode, health) => {
  const { reach, each } = await scenario(ROAD, { options, mode, setup: { difficulty } });
  reach(1);
  expect(each('health')).toEqual([health]);
});

it.each([
  [ROAD, 'road'],
  ['L...C', 'open'],
])('"open no" on %s leaves only %s mode', async (map, mode) => {
  const { play } = await scenario(map, { options: 'open no' });
  expect(play.game.modesOf(play.level.data)).toEqual([mode]);
  for (const asked of ['road', 'open']) {
    expect(play.match.rules.start({ mode: asked }, 1).mode).toBe(mode);
  }
});

describe('an endless battle', () => {
  const setup = { endless: true };
  const units = 'unit king like orc/boss yes/unit blob like orc/splits orc 999';

  it('repeats the last waves in turn, with more of all but bosses, and sooner', async () => {
    const battle = await scenario(ROAD, {
      setup,
      units,
      options: 'repeat 2/more 3/sooner 0.25/sooner-every 2/soonest 0.6',
      waves: ['orc 9 9', 'orc 1 1', 'king 1 0.5 orc 2 2'],
    });
    const written = (index) =>
      scheduleOf(battle)
        .at(index)
        .groups.map(({ unit, count, interval }) => `${unit} ${count} ${interval / 6e6}`)
        .join(' ');
    expect([3, 4, 5, 6, 7].map(written)).toEqual([
      'orc 4 1',
      'king 1 0.5 orc 8 1.75',
      'orc 10 0.75',
      'king 1 0.5 orc 14 1.5',
      'orc 16 0.6',
    ]);
  });

  const surging =
    'tougher 1/sturdier 10/surge-after 2/surge-health 50%/surge-speed 1/surge-harm 50%';

  it('adds health, and after the surge multiplies health, speed and harm', async () => {
    const { call, reach, wait, each, events } = await scenario(ROAD, { setup, options: surging });
    for (const _ of [2, 3, 4]) call();
    reach(1);
    expect(each('health')).toEqual([100, 110 * 2, 120 * 4 * 1.5, 130 * 8 * 2.25]);
    expect(each('stride')).toEqual([1, 1, 2, 4].map((speed) => speed / 60));
    wait(5);
    const harms = events('leaked').toSorted((a, b) => a.wave - b.wave);
    expect(harms.map(({ harm }) => harm)).toEqual([1, 1, 1, 2]);
  });

  it('is the only one that surges, and the only one not won by its last wave', async () => {
    const waves = Array(3).fill('orc 1 1');
    const [plain, endless] = await Promise.all(
      [{}, setup].map((setup) => scenario(ROAD, { setup, waves, options: surging })),
    );
    for (const { call, reach } of [plain, endless]) {
      call();
      call();
      reach(1);
    }
    expect([plain.each('health')[2], endless.each('health')[2]]).toEqual([400, 600]);
    for (const { wait } of [plain, endless]) wait(16);
    expect([plain.match.outcome?.kind, endless.summary().wave]).toEqual(['win', 4]);
  });

  it.each([
    ['blob 1 1', [1000]],
    ['orc 999990 1 orc 2 1', [999_994, 6]],
  ])('grows "%s" to a million enemies at most, their young included', async (wave, counts) => {
    const battle = await scenario(ROAD, { setup, units, options: 'more 1000000', waves: [wave] });
    expect(
      scheduleOf(battle)
        .at(9999)
        .groups.map(({ count }) => count),
    ).toEqual(counts);
  });
});

it('a full field makes the lairs wait, and lets no young appear', async () => {
  const { call, reach, state } = await scenario(ROAD, {
    units: 'unit witch like post/summons post 1000/every 0.001',
    waves: ['witch 1 0 post 999998 0', 'post 5 0.05'],
  });
  reach(1);
  call();
  reach(3);
  expect(state).toMatchObject({ spawned: 1_000_000, offspring: 1, sorties: [{ sent: 0 }] });
});

describe('a siege', () => {
  const towers = 'tower slayer like zapper/damage 100';
  const units =
    'unit ram like orc/harm 3/unit bat like ram/gait flying/unit tourist like orc/harm 0';
  const besieged = (unit, map = ROAD) =>
    scenario(map, { towers, units, lives: 10, options: 'siege 0.5', waves: [`${unit} 1 1`] });

  it.each([
    ['ram', ROAD, 3],
    ['bat', ROAD, 3],
    ['ram', 'LC', 0],
    ['bat', 'LC', 0],
  ])('keeps a %s on %s before the castle, striking until it falls', async (unit, map, column) => {
    const { match, wait, each, ticksOf, summary } = await besieged(unit, map);
    while (!each('siege')[0]) match.advance();
    const arrived = match.tick;
    wait(9);
    expect(ticksOf('struck')).toEqual([30, 60, 90, 120].map((ticks) => arrived + ticks));
    expect(each('x').map(Math.floor)).toEqual([column]);
    expect([summary().lives, match.outcome.kind]).toEqual([0, 'loss']);
  });

  it('is lifted by a kill', async () => {
    const { build, wait, ticksOf, summary } = await besieged('ram');
    while (ticksOf('struck').length === 0) wait(1 / 60);
    build(0, 1, 'slayer');
    wait(1);
    expect(summary()).toMatchObject({ lives: 7, kills: 1, stars: 2 });
  });

  it('is not laid by one that does no harm, as it would never end', async () => {
    const { wait, summary } = await besieged('tourist');
    wait(5);
    expect(summary()).toMatchObject({ lives: 10, enemies: 0, stars: 3 });
  });
});

describe('rounds', () => {
  const rounds = (built) =>
    scenario(ROAD, {
      towers: 'tower slayer like zapper/damage 100/reload 0.001',
      options: 'rounds yes',
      waves: ['post 2 1', 'post 1 0.5', 'post 1 2'],
      built,
    });

  it('begin one interval after the field is clear, and pay nothing', async () => {
    const { wait, ticksOf, summary } = await rounds([[0, 1, 'slayer']]);
    wait(9);
    expect(ticksOf('killed')).toEqual([60, 120, 150, 270]);
    expect(summary()).toMatchObject({ gold: 990 + 20, wave: 3, stars: 3 });
  });

  it('wait for ever while an enemy lives, unless the next is called', async () => {
    const { wait, call, summary } = await rounds([]);
    wait(60);
    expect(summary()).toMatchObject({ wave: 1, enemies: 2 });
    expect([call(), call(), call()]).toEqual([undefined, undefined, 'no-wave']);
    wait(1);
    expect(summary()).toMatchObject({ gold: 1000, wave: 3, enemies: 4 });
  });
});
