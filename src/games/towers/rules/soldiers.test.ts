import { describe, expect, it } from 'vitest';
import { scenario } from './scenario.fixture.ts';

const ROAD = '.......R..../L##########C/............';
const towers = [
  'tower camp/shot soldiers/cost 50/range 3/soldiers 1/health 30/armour 2/damage 10/reload 1',
  'respawn 4/upgrade fort',
  'tower fort like camp/soldiers 2/health 60/upgrade none',
  'tower pair like fort/health 900',
].join('/');
const units = [
  'unit brute like orc/health 900/attack 18',
  'unit bat like orc/gait flying',
  'unit ghost like orc/immune soldiers',
  'unit king like orc/boss yes/health 900',
  'unit medic like orc/heals 50%/every 0.5',
].join('/');
const guarded = (wave, tower = 'camp', more = {}) =>
  scenario(ROAD, { towers, units, waves: [wave, 'post 1 1'], built: [[5, 0, tower]], ...more });
const gaps = (ticks) => ticks.slice(1).map((tick, at) => tick - ticks[at]);

describe('a barracks', () => {
  it('posts its soldiers as near to the way as it can, if that is out of range', async () => {
    const map = ['L########C', ...Array(6).fill('..........')].join('/');
    const { state } = await scenario(map, {
      towers,
      units,
      waves: ['post 1 1'],
      built: [[5, 6, 'camp']],
    });
    expect(state.towers[0].squad).toMatchObject({ x: 5, y: 3 });
  });

  it('posts its soldiers on the nearest tile of the way', async () => {
    const { state, wait } = await guarded('post 1 1');
    wait(1);
    expect(state.towers[0].squad).toMatchObject({
      x: 5,
      y: 1,
      soldiers: [{ x: 5.5, y: expect.closeTo(1.84), health: 30 }],
    });
  });

  it('holds an enemy up, and strikes it once a reload', async () => {
    const battle = await guarded('orc 1 1', 'camp', { towers: towers.replace('30', '300') });
    const { wait, each, ticksOf, state } = battle;
    wait(5);
    const heldAt = each('x');
    wait(5);
    expect(each('x')).toEqual(heldAt);
    wait(5);
    expect(gaps(ticksOf('clashed'))).toEqual(Array(9).fill(60));
    expect(state.towers[0]).toMatchObject({ dealt: 100, kills: 1 });
  });

  it("loses a soldier to the enemy's attack less armour, and sends a fresh one", async () => {
    const { wait, reach, ticksOf, state, each } = await guarded('brute 1 1');
    wait(7);
    const [[met], [fell]] = [ticksOf('clashed'), ticksOf('soldier-fell')];
    // 30 health at 16 a second is 112.5 ticks, of which the first is that of the meeting.
    expect(fell - met).toBe(112);
    const [soldier] = state.towers[0].squad.soldiers;
    reach(fell + 239);
    expect([soldier.health, each('held')]).toEqual([0, [0]]);
    reach(fell + 240);
    expect(soldier).toMatchObject({ health: 30, x: 5.5, y: 0.5 });
  });

  it('holds one enemy for each soldier, and lets the rest by', async () => {
    const { wait, each, summary } = await guarded('brute 3 0', 'pair');
    wait(14);
    expect([each('id'), each('held'), summary().lives]).toEqual([[0, 1], [1, 1], 19]);
  });

  it('sets all on a lone enemy, which hits back at one', async () => {
    const { wait, state } = await guarded('brute 1 0', 'pair');
    wait(9);
    const { soldiers } = state.towers[0].squad;
    expect(soldiers.map(({ foe, health }) => [foe, health < 900])).toEqual([
      [0, true],
      [0, false],
    ]);
  });

  it.each([
    ['bat', false],
    ['ghost', false],
    ['king', true],
  ])('does not hold up a %s', async (unit, isFought) => {
    const [free, met] = [
      await guarded(`${unit} 1 1`, 'camp', { built: [] }),
      await guarded(`${unit} 1 1`),
    ];
    for (const { wait } of [free, met]) wait(12);
    expect(free.ticksOf('leaked')).toHaveLength(1);
    expect(met.ticksOf('leaked')).toEqual(free.ticksOf('leaked'));
    expect(met.ticksOf('clashed').length > 0).toBe(isFought);
  });

  it('beats two healers, who cannot heal each other while they are held', async () => {
    const { wait, summary } = await guarded('medic 2 0', 'pair');
    wait(15);
    expect(summary()).toMatchObject({ kills: 2, lives: 20 });
  });

  it('heals a soldier at ease by a tenth a second', async () => {
    const { wait, state } = await guarded('post 1 1');
    const [soldier] = state.towers[0].squad.soldiers;
    soldier.health = 6;
    wait(2);
    expect(soldier.health).toBeCloseTo(12);
    wait(9);
    expect(soldier.health).toBe(30);
  });

  it('keeps its post through an upgrade, with all its soldiers fresh', async () => {
    const { wait, rally, upgrade, state } = await guarded('brute 1 1');
    rally([5, 0], [4, 1]);
    wait(6);
    expect(state.towers[0].squad.soldiers[0].health).toBe(0);
    upgrade(5, 0);
    expect(state.towers[0].squad).toMatchObject({
      x: 4,
      soldiers: [{ health: 60 }, { health: 60 }],
    });
  });

  it('is rallied in its range, on free ground', async () => {
    const { build, rally } = await guarded('post 1 1');
    build(4, 0, 'zapper');
    const to = (...tile) => rally([5, 0], tile);
    expect([rally([0, 0], [1, 1]), rally([4, 0], [4, 1])]).toEqual(['no-tower', 'no-soldiers']);
    expect([to(8, 1), to(7, 0), to(4, 0), to(5, -1), to(8, 0)]).toEqual([
      'too-far',
      'no-footing',
      'no-footing',
      'no-footing',
      undefined,
    ]);
  });

  it.each([
    ['rallied away', ({ rally }) => rally([5, 0], [8, 0])],
    ['sold', ({ sell }) => sell(5, 0)],
  ])('lets its enemy go when it is %s', async (_, order) => {
    const battle = await guarded('brute 1 1', 'pair');
    battle.wait(6);
    expect(battle.each('held')).toEqual([1]);
    order(battle);
    battle.match.advance();
    expect(battle.each('held')).toEqual([0]);
  });
});

describe('a spell', () => {
  const spells = [
    'spell bomb/effect strike/damage 30/radius 1.8/delay 0.5/recharge 2',
    'spell mend/effect heal/lives 3/radius 1.5/delay 0.1/recharge 1',
    'spell levy/effect soldiers/soldiers 2/health 500/damage 1/delay 0.1/lasts 8/recharge 9',
  ].join('/');
  const casting = (map, waves, more) => scenario(map, { spells, towers, units, waves, ...more });

  it('that strikes hurts all that it touches after its delay, fliers too', async () => {
    const { cast, reach, each } = await casting('LLLL...C', ['post 1 0 kite 1 0 post 2 0'], {
      units: 'unit kite like post/gait flying/armour 5',
    });
    cast(0, 0, 'bomb');
    reach(29);
    expect(each('health')).toEqual([100, 100, 100, 100]);
    reach(30);
    expect(each('health')).toEqual([70, 75, 70, 100]);
  });

  it('that strikes grows with the waves, and not with the difficulty', async () => {
    const { call, cast, wait, each } = await casting('L...C', ['post 1 0', 'post 1 0'], {
      options: 'tougher 50%/hard 2',
      setup: { difficulty: 'hard' },
    });
    call();
    cast(0, 0, 'bomb');
    wait(1);
    expect(each('health')).toEqual([200 - 45, 300 - 45]);
  });

  it('is refused while it recharges, off the map, and where it could do nothing', async () => {
    const { cast, reach } = await casting(ROAD, ['post 1 0']);
    expect([cast(12, 0, 'bomb'), cast(0, -1, 'levy'), cast(7, 0, 'levy')]).toEqual([
      'off-map',
      'off-map',
      'no-footing',
    ]);
    expect([cast(11, 1, 'mend'), cast(7, 0, 'bomb')]).toEqual(['unhurt', undefined]);
    reach(119);
    expect(cast(99, 0, 'bomb')).toBe('recharging');
    reach(120);
    expect(cast(7, 0, 'bomb')).toBeUndefined();
    expect(() => cast(1, 1, 'hex')).toThrow('Those are: bomb, mend, levy');
  });

  it('that heals gives lives back to a castle in reach, up to those of the start', async () => {
    const { cast, wait, state } = await casting('L..C', ['orc 4 0 post 1 0']);
    wait(4);
    expect([state.lives, cast(1, 0, 'mend')]).toEqual([16, 'unhurt']);
    for (const lives of [19, 20]) {
      cast(2, 0, 'mend');
      wait(1);
      expect(state.lives).toBe(lives);
    }
  });

  it('that heals makes the wounded whole, and does not raise the fallen', async () => {
    const { cast, wait, state } = await casting(ROAD, ['post 1 0'], { built: [[5, 0, 'pair']] });
    const { soldiers } = state.towers[0].squad;
    Object.assign(soldiers[0], { health: 0, wait: 99 });
    expect(cast(5, 1, 'mend')).toBe('unhurt');
    soldiers[1].health = 1;
    cast(5, 1, 'mend');
    wait(0.1);
    expect(soldiers.map(({ health }) => health)).toEqual([0, 900]);
  });

  it('that heals comes too late in the tick of the fall', async () => {
    const { cast, reach, match } = await casting('LC', ['orc 1 0'], {
      lives: 2,
      options: 'siege 1',
    });
    while (match.state.lives === 2) match.advance();
    reach(match.tick + 54);
    expect(cast(1, 0, 'mend')).toBeUndefined();
    match.advance(6);
    expect(match.outcome).toEqual({ kind: 'loss' });
  });

  it('of soldiers holds enemies up until its time is over', async () => {
    const { cast, reach, state, each } = await casting(ROAD, ['brute 3 0']);
    cast(3, 1, 'levy');
    reach(6 + 479);
    expect([state.militias.length, each('held')]).toEqual([1, [1, 1, 0]]);
    reach(6 + 480);
    expect(state.militias).toEqual([]);
    reach(6 + 481);
    expect(each('held')).toEqual([0, 0, 0]);
  });
});
