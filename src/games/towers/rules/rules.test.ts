import { describe, expect, it } from 'vitest';
import { battleOn, levelOn } from './battle.fixture.ts';
import { parseLevel } from './parse-level.ts';

const FIELD = '........../L.......CC/..........';
const LONG = `${'.'.repeat(40)}/L${'.'.repeat(38)}C/${'.'.repeat(40)}`;
const ticksOf = (events) => events.map(({ tick }) => tick);

describe('commands', () => {
  it('are refused for the first reason that holds', async () => {
    const { build, upgrade, sell, call, wait } = await battleOn('L.........CC/TTTT.TTTTTTT', {
      gold: 0,
    });
    call();
    wait(2);
    expect([build(0, 1), build(2, 0), build(5, 0), build(4, 1)]).toEqual([
      'not-here',
      'occupied',
      'blocks',
      'too-dear',
    ]);
    expect([upgrade(4, 1), sell(4, 1), call()]).toEqual(['no-tower', 'no-tower', 'no-wave']);
    wait(20);
    expect([build(4, 1), call()]).toEqual(['over', 'over']);
  });

  it('off the map never reach a tile of another row', async () => {
    const { build, sell } = await battleOn(FIELD);
    build(9, 0);
    build(0, 2);
    expect([build(-1, 0), build(10, 0), build(0, 3), sell(-1, 1), sell(10, 1)]).toEqual([
      'not-here',
      'not-here',
      'not-here',
      'no-tower',
      'no-tower',
    ]);
  });

  it('do not shut an enemy in, though the lair has another way', async () => {
    const { build, sell, call, wait } = await battleOn('L......C/.TTTTTT./........', {
      waves: ['troll 1 1'],
    });
    build(1, 0);
    call();
    wait(10);
    sell(1, 0);
    expect([build(1, 2), build(6, 2)]).toEqual([undefined, 'blocks']);
  });

  it('return 63 of 90, and have no upgrade past the last stage', async () => {
    const more = { towers: 'tower sling like archer\n cost 90\n upgrade none' };
    const { build, upgrade, sell, summary } = await battleOn(FIELD, { more });
    build(3, 0, 'sling');
    expect(upgrade(3, 0)).toBe('no-upgrade');
    sell(3, 0);
    expect(summary().gold).toBe(200 - 90 + 63);
  });

  it.each([
    [
      { type: 'fly' },
      'type: should be "build", "upgrade", "sell", "target", "rally", "cast" or "call-wave"',
    ],
    [{ type: 'sell', at: [1.5, 2] }, 'at.0: should be a whole number'],
    [{ type: 'sell', at: '1,2' }, 'at: should be a tile, such as [3, 1]'],
    [{ type: 'sell', at: [1, 2], twoer: 1 }, '"twoer"'],
    [{ type: 'build', at: [1, 2], tower: 'archer-2' }, 'Those are: archer, cannon, frost'],
  ])('that are malformed are named: %j', async (input, message) => {
    const { match } = await battleOn(FIELD);
    expect(() => match.rules.parse(input)).toThrow(message);
  });
});

describe('waves', () => {
  it('come after 30 seconds, and then 15 after the last enemy is out', async () => {
    const { wait, events } = await battleOn(LONG, { waves: ['orc 3 1', 'orc 1 1'] });
    wait(60);
    expect(ticksOf(events('wave-started'))).toEqual([1800, 1800 + 120 + 900]);
    expect(events('wave-started').map(({ bonus }) => bonus)).toEqual([0, 0]);
  });

  it("send groups one after another, each enemy followed by its own group's interval", async () => {
    const { call, match, summary } = await battleOn(LONG, { waves: ['orc 2 1  wolf 2 0.5'] });
    call();
    const appearances = [];
    while (match.tick < 200) {
      match.advance();
      if (summary().enemies > appearances.length) appearances.push(match.tick);
    }
    expect(appearances).toEqual([1, 61, 121, 151]);
  });

  it('send several in a tick when the interval is shorter than one', async () => {
    const { call, match, summary } = await battleOn(LONG, { waves: ['orc 5000 0.001'] });
    call();
    match.advance(61);
    expect(summary().enemies).toBe(1001);
  });

  it('called during another pay nothing, and both come', async () => {
    const { call, wait, events, summary } = await battleOn(LONG, {
      waves: ['orc 5 1', 'wolf 2 1', 'orc 1 1'],
    });
    call();
    wait(1);
    call();
    wait(5);
    expect(summary()).toMatchObject({ gold: 230, wave: 2, enemies: 7 });
    wait(20);
    expect(events('wave-started')[2].tick).toBe(241 + 900);
  });

  it('use the lairs in turn across waves, and grow tougher unrounded', async () => {
    const waves = ['orc 2 0', 'orc 1 0', 'orc 1 0'];
    const { call, match, enemies } = await battleOn('L....../L.....C/L......', {
      waves,
      options: 'tougher 0.1',
    });
    for (const _ of waves) call();
    match.advance();
    expect([...enemies.y.subarray(0, 4)].map(Math.floor)).toEqual([0, 1, 2, 0]);
    expect([...enemies.health.subarray(0, 4)]).toEqual([38, 38, 38 * 1.1, 38 * (1.1 * 1.1)]);
  });

  it.each([
    [2, 3],
    [3, 2],
    [10, 2],
    [11, 1],
  ])('that cost %i of 20 lives give %i stars', async (leaks, stars) => {
    const { wait, summary } = await battleOn('L.C', { lives: 20, waves: [`orc ${leaks} 0.1`] });
    wait(60);
    expect(summary()).toMatchObject({ lives: 20 - leaks, stars });
  });

  it('on a map with no road are played as open, whatever was asked', async () => {
    const { play, build } = await battleOn(FIELD, { mode: 'road' });
    expect([play.mode, build(3, 1)]).toEqual(['open', undefined]);
  });
});

describe('towers', () => {
  const more = {
    towers:
      'tower far like archer\n range 30\n reload 100\n upgrade none\ntower slowpoke like far\n turn 1\ntower nip like frost\n slow 0.9\n cold 9\n upgrade none',
    units: 'unit rock like troll\n armour 50\nunit dart like orc\n speed 900',
  };

  it('shoot at the enemy with the least way left, and among those the oldest', async () => {
    for (const [wave, expected] of [
      ['orc 1 0.1  wolf 1 1', 1],
      ['orc 3 0', 0],
    ]) {
      const { build, call, wait, events } = await battleOn(LONG, { more, waves: [wave] });
      call();
      wait(3);
      build(9, 0, 'far');
      wait(2);
      expect(events('hit').map(({ enemy }) => enemy)).toEqual([expected]);
    }
  });

  it('start pointing up, turn at their rate, and fire within 0.2 radians', async () => {
    const crawler = { ...more, units: 'unit snail like orc\n speed 0.0001' };
    const { build, call, wait, events } = await battleOn('L..../..C..', {
      more: crawler,
      waves: ['snail 1 1'],
    });
    build(4, 0, 'slowpoke');
    call();
    wait(3);
    expect(ticksOf(events('fired'))).toEqual([Math.ceil((Math.PI / 2 - 0.2) * 60)]);
  });

  it('fire a reload apart, and keep their reload through an upgrade', async () => {
    const { build, upgrade, call, match, wait, events } = await battleOn(FIELD, {
      waves: ['troll 1 1'],
    });
    build(2, 0);
    call();
    while (events('fired').length < 2) match.advance();
    upgrade(2, 0);
    wait(1.5);
    const fired = ticksOf(events('fired'));
    expect(fired.slice(1).map((tick, at) => tick - fired[at])).toEqual([45, 45, 36]);
  });

  it.each([
    ['troll', 195],
    ['rock', 199],
  ])("lose a %s's armour from a hit, but do at least 1", async (unit, health) => {
    const { build, call, wait, enemies } = await battleOn(LONG, { more, waves: [`${unit} 1 1`] });
    build(3, 0, 'far');
    call();
    wait(2);
    expect(enemies.health[0]).toBe(health);
  });

  it('are paid a bounty once, however many shots were in the air', async () => {
    const { build, call, wait, events, summary } = await battleOn(LONG, {
      more,
      gold: 320,
      waves: ['wolf 1 1', 'orc 1 1'],
    });
    for (let x = 10; x < 18; x++) build(x, 0, 'far');
    call();
    wait(4);
    expect([events('landed').length, events('hit').length]).toEqual([8, 3]);
    expect(summary()).toMatchObject({ kills: 1, gold: 30 + 4 });
  });

  it('chill by the strongest slow for the longest time, and the cold wears off', async () => {
    const { build, sell, call, match, wait, enemies } = await battleOn(LONG, { more });
    build(1, 0, 'frost');
    build(1, 2, 'nip');
    call();
    match.advance();
    expect([enemies.slow[0], enemies.cold[0]]).toEqual([0.5, 540]);
    sell(1, 0);
    sell(1, 2);
    wait(9);
    expect([enemies.slow[0], enemies.x[0]]).toEqual([1, expect.closeTo(5, 1)]);
  });

  it('are walked round even by an enemy that crosses many tiles in a tick', async () => {
    const { call, match, enemies } = await battleOn(
      `L${'.'.repeat(9)}/${'T'.repeat(9)}./C${'.'.repeat(9)}`,
      { more, waves: ['dart 1 1'] },
    );
    call();
    match.advance();
    expect([enemies.count, Math.floor(enemies.y[0])]).toEqual([1, 2]);
  });
});

it('simulates 100,000 enemies', async () => {
  const { build, call, wait, summary } = await battleOn(FIELD, {
    lives: 1_000_000,
    waves: ['orc 100000 0.00001'],
  });
  build(5, 0, 'cannon');
  call();
  wait(2);
  expect(summary().enemies).toBe(100_000);
  wait(10);
  const { kills, lives, enemies } = summary();
  expect(kills).toBeGreaterThan(0);
  expect([enemies, kills + 1_000_000 - lives]).toEqual([0, 100_000]);
});

it.each([
  ['rows are not equally long', (level) => level.map.rows.push('.')],
  ['has no lair at (5, 5)', (level) => level.map.lairs.push([5, 5])],
  ['no way leads', (level) => Object.assign(level.map, { rows: ['T.C', 'LTT'] })],
  ['"imp" is not a unit', (level) => Object.assign(level.waves[0][0], { unit: 'imp' })],
  [
    'go in a circle: archer → archer-2 → archer-3 → archer',
    (level) => level.towers[2].upgrades.push('archer'),
  ],
  ['waves.0.0.count: too big', (level) => Object.assign(level.waves[0][0], { count: 1e9 })],
  ['units.0.speed: too small', (level) => Object.assign(level.units[0], { speed: 0 })],
])("refuses a replay's level: %s", async (message, spoil) => {
  const level = JSON.parse(JSON.stringify((await levelOn(FIELD)).data));
  expect(parseLevel(level)).toEqual(level);
  spoil(level);
  expect(() => parseLevel(level)).toThrow(message);
});
