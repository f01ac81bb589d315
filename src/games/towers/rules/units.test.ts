import { describe, expect, it } from 'vitest';
import { scenario } from './scenario.fixture.ts';

const ONE = '......../L......C/........';
const tilesOf = ({ each }) => each('x').map((x, at) => [Math.floor(x), Math.floor(each('y')[at])]);
const between = (least, most) => expect.toSatisfy((value) => value >= least && value <= most);

describe('a flier', () => {
  const map = 'LWWWWWC/#.....#/#######';
  const units = 'unit bat like orc/gait flying/unit kite like post/gait flying';

  it.each(['road', 'open'])('goes straight to the castle in %s mode', async (mode) => {
    const { wait, ticksOf } = await scenario(map, { units, mode, waves: ['bat 1 1'] });
    wait(9);
    // The castle's edge is 5.5 tiles off, at a slant of 0.24 in 5.76 at most.
    expect(ticksOf('leaked')).toEqual([between(330, 331)]);
  });

  it('is slowed by frost', async () => {
    const { wait, ticksOf } = await scenario(map, {
      units,
      towers: 'tower ice like zapper/shot frost/slow 0.5/cold 2',
      waves: ['bat 1 1'],
      built: [[1, 1, 'ice']],
    });
    wait(9);
    expect(ticksOf('leaked')).toEqual([between(390, 391)]);
  });

  it.each([
    ['shot arrow/speed 30', [90, 100]],
    ['shot arrow/speed 30/splash 1', [90, 90]],
    ['shot ball/speed 30/splash 1', [100, 90]],
    ['shot ball/speed 30/splash 1/hits air', [90, 100]],
    ['hits ground/jumps 1', [100, 90]],
    ['shot frost', [90, 90]],
  ])('and a walker are left by "%s" with %j', async (figures, healths) => {
    const { wait, each } = await scenario(map, {
      units,
      towers: `tower it like zapper/${figures}`,
      waves: ['kite 1 0 post 1 0'],
      built: [[1, 1, 'it']],
    });
    wait(2);
    expect(each('health')).toEqual(healths);
  });

  it('neither occupies a tile nor is shut in', async () => {
    const battle = await scenario('L.T.T.C/..TTT../.......', { units, waves: ['bat 1 1'] });
    battle.wait(3);
    expect([tilesOf(battle), battle.build(3, 0, 'zapper')]).toEqual([[[3, 0]], undefined]);
  });
});

describe('a shortcut unit', () => {
  const map = 'L.....C/#TTTTT#/#######';
  const units = 'unit imp like orc/gait shortcut';

  it('crosses the grass while others keep to the road', async () => {
    const battle = await scenario(map, { units, waves: ['imp 1 0 orc 1 0'] });
    battle.wait(2);
    expect(tilesOf(battle)).toEqual([
      [2, 0],
      [0, 2],
    ]);
    expect(battle.summary().way).toEqual([100]);
  });

  it('occupies its tile, turns back from a tower, and cannot be shut in', async () => {
    const battle = await scenario(map, { units, waves: ['imp 1 0'] });
    const build = (x) => battle.build(x, 0, 'zapper');
    battle.wait(3);
    expect([build(3), build(5), build(1)]).toEqual(['occupied', undefined, 'blocks']);
    battle.wait(3);
    expect([tilesOf(battle), build(1)]).toEqual([[[0, 0]], undefined]);
  });
});

describe('a healer', () => {
  const units = [
    'unit medic like post/heals 4%/every 1/reach 1.5',
    'unit king like post/boss yes',
  ].join('/');
  const pulsed = (wave, figures = '') =>
    scenario('......./LL.L..C', {
      units,
      towers: `tower ice like zapper/shot frost/${figures}`,
      options: 'hard 2',
      setup: { difficulty: 'hard' },
      waves: [wave],
      built: [[0, 0, 'ice']],
    });

  it('gives the others in reach a share of their full health, up to all of it', async () => {
    const { wait, each, ticksOf } = await pulsed('medic 1 0 post 2 0');
    wait(1);
    expect(each('health')).toEqual([190, 198, 190]);
    wait(3);
    expect([each('health'), ticksOf('healed')]).toEqual([
      [190, 200, 190],
      [60, 120],
    ]);
  });

  it('does not heal a boss', async () => {
    const { wait, each } = await pulsed('medic 1 0 king 1 0');
    wait(3);
    expect(each('health')).toEqual([190, 190]);
  });

  it('heals nobody while it is frozen', async () => {
    const { wait, ticksOf } = await pulsed('medic 1 0 post 1 0', 'slow 0/cold 2.5');
    wait(3);
    expect(ticksOf('healed')).toEqual([180]);
  });
});

describe('a splitter', () => {
  const units = [
    'unit drop like post/health 7/bounty 1',
    'unit blob like post/health 10/splits drop 3',
    'unit ooze like blob/splits blob 2',
    'unit runner like blob/speed 5',
  ].join('/');

  it('leaves its young on its tile, with their health in its wave', async () => {
    const battle = await scenario(ONE, {
      units,
      towers: 'tower heavy like zapper/damage 50',
      options: 'tougher 1',
      waves: ['drop 1 9', 'blob 1 1'],
    });
    battle.call();
    battle.build(2, 0, 'heavy');
    battle.target(2, 0, { pick: 'strongest' });
    battle.reach(1);
    expect(battle.each('health')).toEqual([7, 14, 14, 14]);
    expect(tilesOf(battle)).toEqual(Array(4).fill([0, 1]));
  });

  it('pays for every generation, and the battle is won only after the last', async () => {
    const { wait, match, summary } = await scenario(ONE, {
      units,
      towers: 'tower quick like zapper/reload 1',
      waves: ['ooze 1 1'],
      built: [[2, 0, 'quick']],
    });
    wait(20);
    expect(match.tick).toBe(1 + 8 * 60);
    expect(summary()).toMatchObject({ kills: 9, gold: 1020 + 5 + 10 + 6, stars: 3 });
  });

  it('does not split when it enters the castle', async () => {
    const { wait, summary } = await scenario(ONE, { units, waves: ['runner 1 1'] });
    wait(5);
    expect(summary()).toMatchObject({ lives: 19, enemies: 0 });
  });

  it('has young that take no turn at the lairs', async () => {
    const battle = await scenario('L...../L....C', {
      units,
      waves: ['blob 1 1 post 2 1'],
      built: [[3, 0, 'zapper']],
    });
    battle.wait(3);
    expect(tilesOf(battle).map(([, y]) => y)).toEqual([0, 0, 0, 1, 0]);
  });
});

it('a shield takes whole hits, with their cold and poison, until it is used up', async () => {
  const { reach, each, ticksOf } = await scenario(ONE, {
    units: 'unit guard like post/shield 2',
    towers: 'tower foul like zapper/reload 1/slow 0.5/cold 9/poison 6/lingers 9',
    waves: ['guard 1 1'],
    built: [[2, 0, 'foul']],
  });
  const figures = () => ['health', 'slow', 'shield'].flatMap(each);
  reach(120);
  expect([figures(), ticksOf('shielded')]).toEqual([
    [100, 1, 0],
    [1, 61],
  ]);
  reach(121);
  expect(figures()).toEqual([expect.closeTo(89.9), 0.5, 0]);
});

describe('an immunity', () => {
  const shots = {
    arrow: 'speed 30/splash 1',
    ball: 'speed 30/splash 1',
    frost: '',
    bolt: 'jumps 1',
  };
  const immuneTo = (shot, wave) =>
    scenario(ONE, {
      units: `unit proof like post/immune ${shot}`,
      towers: `tower it like zapper/shot ${shot}/${shots[shot]}`,
      waves: [wave],
      built: [[2, 0, 'it']],
    });

  it.each(Object.keys(shots))('to %s keeps such a tower from ever firing at it', async (shot) => {
    const { wait, state } = await immuneTo(shot, 'proof 1 0');
    wait(2);
    expect(state.towers).toMatchObject([{ reload: 0, aimX: 0, aimY: -1 }]);
  });

  it.each(Object.keys(shots))('to %s holds when a neighbour is hit', async (shot) => {
    const { wait, each } = await immuneTo(shot, 'proof 1 0 post 1 0');
    wait(2);
    expect(each('health')).toEqual([100, 90]);
  });

  it('to slow leaves the damage', async () => {
    const { reach, each } = await scenario(ONE, {
      units: 'unit yak like post/immune slow',
      towers: 'tower ice like zapper/shot frost/slow 0.5/cold 2',
      waves: ['yak 1 0 post 1 0'],
      built: [[2, 0, 'ice']],
    });
    reach(1);
    expect([...each('health'), ...each('slow')]).toEqual([90, 90, 1, 0.5]);
  });
});

describe('a boss', () => {
  it('dazes the towers in its reach, which then shoot on', async () => {
    const { wait, events } = await scenario(ONE, {
      units: 'unit ogre like post/boss yes/health 900/dazes 2.5/every 4/reach 2',
      towers: 'tower near like zapper/reload 1/tower far like near',
      waves: ['ogre 1 1'],
      built: [
        [1, 0, 'near'],
        [3, 0, 'far'],
      ],
    });
    wait(7.9);
    const ticksOf = (kind) =>
      events('zapped').flatMap(({ tower, tick }) => (tower === kind ? [tick] : []));
    expect(ticksOf(1)).toEqual([1, 61, 121, 181, 240 + 150, 450]);
    expect(ticksOf(2)).toEqual([1, 61, 121, 181, 241, 301, 361, 421]);
  });

  it('summons at its intervals for as long as it lives', async () => {
    const battle = await scenario(ONE, {
      units: 'unit witch like post/boss yes/health 5/summons post 2/every 1.5',
      waves: ['witch 1 1'],
    });
    battle.wait(4);
    battle.build(2, 0, 'zapper');
    battle.wait(4);
    expect(battle.ticksOf('summoned')).toEqual([90, 180]);
    expect(tilesOf(battle)).toEqual(Array(4).fill([0, 1]));
  });
});

it('only a hundred use their powers in one tick, however many walk before them', async () => {
  const { reach, summary } = await scenario(ONE, {
    units: 'unit plain like post/every 0.001/unit witch like plain/summons post 1',
    waves: ['plain 200 0 witch 150 0'],
  });
  reach(1);
  expect(summary().enemies).toBe(350 + 100);
});

describe('crowding', () => {
  const GAP = '.....T....../.....T....../L..........C/.....T....../.....T......';
  const units = 'unit troll like orc/speed 0.55/size 0.4';

  it.each([1, 2, 3])('lets 200 and a troll through a gap of one tile (seed %i)', async (seed) => {
    const battle = await scenario(GAP, {
      units,
      seed,
      lives: 1000,
      options: 'crowding yes',
      waves: ['orc 100 0.01 troll 1 0.01 orc 100 0.01'],
    });
    const rows = GAP.split('/');
    const trodden = new Set();
    // A push takes back 70% of a step at most, and the troll needs 20 seconds when alone.
    while (!battle.match.outcome && battle.match.tick < 70 * 60) {
      battle.match.advance();
      const { x, y, count } = battle.enemies;
      for (let at = 0; at < count; at++) trodden.add(rows[Math.floor(y[at])]?.[Math.floor(x[at])]);
    }
    expect(battle.summary()).toMatchObject({ lives: 1000 - 201, enemies: 0 });
    expect([...trodden].sort()).toEqual(['.', 'L']);
  });

  it('spreads a knot of enemies that would else stay inside half a tile', async () => {
    const spread = async (options) => {
      const { wait, each } = await scenario(GAP, { options, waves: ['orc 8 0'] });
      wait(4);
      return Math.max(...each('x')) - Math.min(...each('x'));
    };
    expect(await spread('crowding no')).toBeLessThan(0.5);
    expect(await spread('crowding yes')).toBeGreaterThan(1.5);
  });
});
