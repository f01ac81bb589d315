import { verdict } from 'gridwright/core';
import { flowField, Grid } from 'gridwright/grid';
import { describe, expect, it } from 'vitest';
import { battleOn } from './battle.fixture.ts';

it('finds the distances and the next tile round two rocks', () => {
  const rows = '....../..R.../...R../......'.split('/');
  const field = flowField(
    Grid.from(6, 4, (x, y) => rows[y][x] === '.'),
    [{ x: 5, y: 3 }],
  );
  expect([field.distance(4, 3), field.distance(4, 2), field.distance(0, 1)]).toEqual([10, 14, 58]);
  expect(field.next(2, 2)).toEqual({ x: 2, y: 3 });
});

it('builds a wall until it would close the way', async () => {
  const { build, summary } = await battleOn('.....T..../L.......CC/..........');
  expect(summary().way).toEqual([80]);
  expect([build(3, 1), build(3, 0), build(3, 2)]).toEqual([undefined, undefined, 'blocks']);
  expect([build(5, 0), build(3, 1), build(8, 1)]).toEqual(['not-here', 'not-here', 'not-here']);
});

it('keeps a way for the enemy in a corridor, and for its lair', async () => {
  const { build, call, wait } = await battleOn('L.........CC/TTTT.TTTTTTT');
  call();
  wait(2);
  expect([build(2, 0), build(4, 0), build(1, 0)]).toEqual(['occupied', 'blocks', 'blocks']);
});

it.each([
  ['road', 100, 'not-here'],
  ['open', 80, undefined],
])(
  'in %s mode has a way of %i, and answers %s to building on the road',
  async (mode, way, refusal) => {
    const { build, summary } = await battleOn('........../L###....CC/...######.', { mode });
    expect(summary().way).toEqual([way]);
    expect(build(2, 1)).toBe(refusal);
  },
);

it.each([
  ['road', 76],
  ['open', 38],
])('in %s mode with "road 2" gives the orc %i health', async (mode, health) => {
  const { call, match, enemies } = await battleOn('L#######CC', { mode, options: 'road 2' });
  call();
  match.advance();
  expect(enemies.health[0]).toBe(health);
});

it('refuses a road that stops short', async () => {
  await expect(battleOn('L###......CC')).rejects.toThrow(
    'map1.txt:1: the road does not lead from the lair at (0, 0) to the castle',
  );
});

describe('on a straight run of eight tiles', () => {
  const MAP = '........../L.......CC/..........';
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

  it.each(SEEDS)('the orc arrives 7.3 to 7.7 s after the call (seed %i)', async (seed) => {
    const { call, wait, events } = await battleOn(MAP, { seed });
    call();
    wait(10);
    const [{ tick }] = events('leaked');
    expect(tick / 60).toBeGreaterThanOrEqual(7.3);
    expect(tick / 60).toBeLessThanOrEqual(7.7);
  });

  it.each(SEEDS)('an archer kills it with exactly five arrows (seed %i)', async (seed) => {
    const { build, call, wait, events, summary } = await battleOn(MAP, { seed });
    build(4, 0);
    call();
    wait(10);
    expect([events('fired').length, events('hit').length]).toEqual([5, 5]);
    expect(summary()).toMatchObject({ kills: 1, lives: 5, stars: 3, gold: 200 - 40 + 30 + 5 });
  });

  it.each(SEEDS)("a cannon's first ball hits three orcs (seed %i)", async (seed) => {
    const { build, call, match, events, enemies } = await battleOn(MAP, {
      seed,
      waves: ['orc 3 0.05'],
    });
    build(5, 0, 'cannon');
    call();
    while (events('landed').length === 0 && !match.outcome) match.advance();
    expect([...enemies.health.subarray(0, 3)]).toEqual([10, 10, 10]);
  });

  it.each(SEEDS)('frost has halved its speed by 2 s (seed %i)', async (seed) => {
    const { build, call, wait, match, enemies } = await battleOn(MAP, { seed });
    build(3, 0, 'frost');
    call();
    wait(2);
    const [x, y] = [enemies.x[0], enemies.y[0]];
    match.advance();
    expect(Math.hypot(enemies.x[0] - x, enemies.y[0] - y) * 60).toBeCloseTo(0.5, 9);
  });

  it('a cannon is bought, upgraded and sold', async () => {
    const { build, upgrade, sell, summary, events } = await battleOn(MAP);
    expect([build(5, 0, 'cannon'), summary().gold]).toEqual([undefined, 140]);
    expect([upgrade(5, 0), summary().gold]).toEqual([undefined, 85]);
    expect(upgrade(5, 0)).toBe('too-dear');
    expect([sell(5, 0), events('sold')[0].refund, summary().gold]).toEqual([undefined, 80, 165]);
  });
});

it.each([630, 600])('pays 20 for a call at tick %i', async (tick) => {
  const { call, match, summary } = await battleOn('L.......CC');
  match.advance(tick);
  call();
  expect(summary().gold).toBe(220);
});

it('is lost to one troll with 0 lives, not fewer', async () => {
  const { match, wait, summary } = await battleOn('L...CC', { lives: 2, waves: ['troll 1 1'] });
  wait(60);
  expect([verdict(match.outcome), summary().lives, summary().stars]).toEqual(['lost', 0, 0]);
});
