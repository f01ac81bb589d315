import { describe, expect, it } from 'vitest';
import { scenario } from './scenario.fixture.ts';

const near = (values) => values.map((value) => expect.closeTo(value, 6));
const ONE = '......../L......C/........';

describe('poison', () => {
  const towers = [
    'tower venom like zapper/poison 6/lingers 2',
    'tower weak like zapper/poison 3/lingers 4',
    'tower quick like venom/reload 0.5/damage 1',
  ].join('/');
  const units = 'unit plated like post/armour 8/unit bones like post/immune poison';
  const poisoned = (unit, ...names) =>
    scenario(ONE, {
      towers,
      units: `${units}/unit frail like post/health 15.95`,
      waves: [`${unit} 1 1`, 'post 1 1'],
      built: names.map((name, x) => [x, 0, name]),
    });

  it('does its damage each second through armour, and then ends', async () => {
    const { wait, each } = await poisoned('plated', 'venom');
    wait(1);
    expect(each('health')).toEqual(near([100 - 2 - 6]));
    wait(5);
    expect(each('health')).toEqual(near([100 - 2 - 12]));
  });

  it.each([
    ['venom', 'weak'],
    ['weak', 'venom'],
  ])('of %s and %s is the strongest dose for the longest time', async (...names) => {
    const { wait, each } = await poisoned('post', ...names);
    wait(6);
    expect(each('health')).toEqual(near([100 - 20 - 6 * 4]));
  });

  it('is not put off by a fresh dose', async () => {
    const { wait, each } = await poisoned('post', 'quick');
    wait(3);
    expect(each('health')).toEqual(near([100 - 6 - 3 * 6]));
  });

  it('spares the immune, whom the hit still hurts', async () => {
    const { wait, each } = await poisoned('bones', 'venom');
    wait(3);
    expect(each('health')).toEqual([90]);
  });

  it('kills for one bounty, to the credit of its tower', async () => {
    const { wait, state, ticksOf } = await poisoned('frail', 'venom');
    wait(3);
    expect(ticksOf('killed')).toEqual([60]);
    expect(state).toMatchObject({
      gold: 1000 - 10 + 30 + 5,
      towers: [{ kills: 1, dealt: expect.closeTo(15.95, 6) }],
    });
  });
});

describe('lightning', () => {
  const towers = 'tower storm like zapper/damage 40/range 1.2/jumps 2/leap 2.1/fade 50%';
  const units = 'unit rubber like post/immune bolt';
  const struck = async (lairs, wave) => {
    const battle = await scenario(`........../${lairs}`, {
      towers,
      units,
      waves: [wave],
      built: [[2, 0, 'storm']],
    });
    battle.reach(1);
    return battle.each('health');
  };

  it('leaps to the nearest not yet struck, weaker each time, as often as it may', async () => {
    expect(await struck('L.LL.L.L.C', 'post 5 0')).toEqual([100, 60, 80, 90, 100]);
  });

  it('ends where the next is too far', async () => {
    expect(await struck('..LL..L..C', 'post 3 0')).toEqual([60, 80, 100]);
  });

  it('leaps over the immune', async () => {
    expect(await struck('..LLL....C', 'post 1 0 rubber 1 0 post 1 0')).toEqual([60, 100, 80]);
  });
});

describe('range', () => {
  const seenBy = async (figures, map, count) => {
    const battle = await scenario(map, {
      towers: `tower eye/shot frost/cost 1/reload 9/${figures}`,
      waves: [`post ${count} 0`],
      built: [[0, 0, 'eye']],
    });
    battle.reach(1);
    return battle.hits().toSorted((a, b) => a - b);
  };

  it('may be long, and blind near by', async () => {
    const row = `.LL${'.'.repeat(17)}LL.C/${'.'.repeat(24)}`;
    expect(await seenBy('range 20.5/blind 1.5', row, 4)).toEqual([1, 2]);
  });

  it('as a diamond counts whole tiles across plus down, the last included', async () => {
    // From the corner the lairs are 3, 4, 3, 4 and 3 tiles away; the fourth is inside the circle.
    const map = '...LL./..L.../..L.../L....C';
    expect(await seenBy('range 3/shape diamond', map, 5)).toEqual([0, 2, 4]);
    expect(await seenBy('range 2.9', map, 5)).toEqual([2, 3]);
  });

  it('as a diamond holds an enemy until it leaves the last tile', async () => {
    const { match, enemies, ticksOf } = await scenario('......../L######C', {
      towers: 'tower gem like zapper/shape diamond/range 3/reload 0.001/damage 0',
      units: 'unit ox like orc/health 1000',
      waves: ['ox 1 1'],
      built: [[0, 0, 'gem']],
    });
    while (enemies.count === 0 || enemies.x[0] < 3) match.advance();
    expect(ticksOf('hit')).toEqual(Array.from({ length: match.tick - 1 }, (_, at) => at + 1));
  });
});

it('a tower with "turn none" fires at once at what is behind it', async () => {
  const { wait, ticksOf } = await scenario(ONE, {
    towers: 'tower free like zapper/shot arrow/speed 9/turn none/reload 1',
    waves: ['post 1 1'],
    built: [[0, 0, 'free']],
  });
  wait(2.5);
  expect(ticksOf('fired')).toEqual([1, 61, 121]);
});

describe('a banner', () => {
  const towers = [
    'tower flag/shot none/cost 10/range 1.5/boost 20%/upgrade war',
    'tower war like flag/boost 50%/upgrade none',
    'tower watch like flag/boost 10%/extend 50%/upgrade none',
    'tower short like zapper/range 3',
    'tower bow like zapper/shot arrow/speed 1/turn none',
  ].join('/');
  const banners = (built, options) =>
    scenario(ONE, { towers, options, waves: ['post 1 1'], built });

  it.each([
    ['strengthens a neighbour', 88, [[3, 0, 'flag']]],
    ['does nothing for a tower out of its range', 90, [[4, 0, 'flag']]],
    [
      'does not add to another: the best holds',
      88,
      [
        [3, 0, 'flag'],
        [1, 0, 'watch'],
      ],
    ],
  ])('%s', async (_, health, flags) => {
    const { reach, each } = await banners([[2, 0, 'zapper'], ...flags]);
    reach(1);
    expect(each('health')).toEqual(near([health]));
  });

  it('counts as it is after an upgrade, and not once its sale has begun', async () => {
    for (const [order, health] of [
      ['upgrade', 85],
      ['sell', 90],
    ]) {
      const battle = await banners([[3, 0, 'flag']], 'sale 5');
      battle.build(2, 0, 'zapper');
      battle.reach(1);
      battle.state.towers[1].reload = 0;
      battle[order](3, 0);
      battle.reach(2);
      expect(battle.each('health')).toEqual(near([health - 12]));
    }
  });

  it('extends range', async () => {
    const { build, reach, each } = await banners([[4, 0, 'short']]);
    reach(1);
    expect(each('health')).toEqual([100]);
    build(5, 0, 'watch');
    reach(2);
    expect(each('health')).toEqual(near([89]));
  });

  it('has strengthened a shot for good once it is fired', async () => {
    const { sell, reach, wait, each } = await banners([
      [2, 0, 'bow'],
      [3, 0, 'flag'],
    ]);
    reach(1);
    sell(3, 0);
    wait(3);
    expect(each('health')).toEqual(near([88]));
  });
});

it('a choice of two last stages must be named, and is paid for and refunded', async () => {
  const { upgrade, sell, state } = await scenario(ONE, {
    gold: 100,
    towers: [
      'tower root like zapper/upgrade left right',
      'tower left like zapper/cost 500',
      'tower right like zapper/cost 80/target last',
    ].join('/'),
    built: [[2, 0, 'root']],
  });
  expect([undefined, 'zapper', 'left', 'right', 'left'].map((to) => upgrade(2, 0, to))).toEqual([
    'no-upgrade',
    'no-upgrade',
    'too-dear',
    undefined,
    'no-upgrade',
  ]);
  expect(state).toMatchObject({ gold: 40, towers: [{ kind: 3, pick: 'last' }] });
  sell(2, 0);
  expect(state.gold).toBe(40 + 63);
});

describe('targeting', () => {
  const units = 'unit big like post/health 200/unit small like post/health 50';

  it.each([
    ['last', 0],
    ['strongest', 1],
    ['nearest', 2],
    ['weakest', 3],
    ['first', 4],
  ])('"%s" picks enemy %i', async (pick, enemy) => {
    const { target, reach, hits } = await scenario('......./LLLLL.C', {
      units,
      waves: ['post 1 0 big 1 0 post 1 0 small 1 0 post 1 0'],
      built: [[2, 0, 'zapper']],
    });
    target(2, 0, { pick });
    reach(1);
    expect(hits()).toEqual([enemy]);
  });

  it.each(['first', 'last', 'strongest', 'weakest'])(
    '"%s" takes the oldest of equals',
    async (pick) => {
      const { reach, hits } = await scenario(ONE, {
        towers: `tower picky like zapper/target ${pick}`,
        waves: ['post 3 0'],
        built: [[2, 0, 'picky']],
      });
      reach(1);
      expect(hits()).toEqual([0]);
    },
  );

  it.each([
    [false, [0, 1, 0, 1]],
    [true, [0, 0, 0, 1]],
  ])('with keep %s goes for %j', async (keep, expected) => {
    const { target, wait, hits } = await scenario(ONE, {
      towers: 'tower picky like zapper/target strongest/reload 1/damage 40',
      waves: ['post 2 0'],
      built: [[2, 0, 'picky']],
    });
    target(2, 0, { keep });
    wait(4);
    expect(hits()).toEqual(expected);
  });

  it('lets a kept target go when it leaves the range', async () => {
    const { wait, hits } = await scenario('......../L######C', {
      towers: 'tower loyal like zapper/keep yes/range 2.3/reload 1',
      waves: ['orc 1 0 post 1 0'],
      built: [[0, 0, 'loyal']],
    });
    wait(5);
    expect(hits()).toEqual([0, 0, 0, 1, 1]);
  });

  it("keeps the player's choice through an upgrade, and is refused where nothing aims", async () => {
    const { target, upgrade, state } = await scenario(ONE, {
      towers: [
        'tower root like zapper/upgrade top/tower top like zapper/target last',
        'tower ice like zapper/shot frost',
      ].join('/'),
      built: [
        [2, 0, 'root'],
        [3, 0, 'ice'],
      ],
    });
    const answers = [2, 3, 4].map((x) => target(x, 0, { pick: 'weakest' }));
    expect(answers).toEqual([undefined, 'no-aim', 'no-tower']);
    upgrade(2, 0);
    expect(state.towers[0].pick).toBe('weakest');
  });
});

it('each tower counts the health that it has taken, and its kills', async () => {
  const { wait, state } = await scenario(ONE, {
    towers: 'tower heavy like zapper/damage 70/reload 1',
    units: 'unit plated like post/armour 4',
    waves: ['plated 1 1'],
    built: [
      [2, 0, 'zapper'],
      [3, 0, 'heavy'],
    ],
  });
  wait(3);
  expect(state.towers).toMatchObject([
    { dealt: 6, kills: 0 },
    { dealt: 94, kills: 1 },
  ]);
});

describe('a slow sale', () => {
  const selling = (waves) =>
    scenario(ONE, {
      towers: 'tower quick like zapper/reload 0.5/cost 90',
      options: 'sale 2',
      waves,
      built: [[3, 1, 'quick']],
    });

  it('keeps the tile shut and the tower still, and pays at its end', async () => {
    const { sell, upgrade, build, reach, summary, ticksOf } = await selling(['post 1 1']);
    reach(10);
    sell(3, 1);
    expect([sell(3, 1), upgrade(3, 1), build(3, 1, 'zapper')]).toEqual([
      'being-sold',
      'being-sold',
      'not-here',
    ]);
    reach(129);
    expect(summary()).toMatchObject({ gold: 940, way: [78] });
    reach(130);
    expect(summary()).toMatchObject({ gold: 940 + 63, way: [70] });
    expect(ticksOf('hit')).toEqual([1]);
  });

  it('is done at once between waves', async () => {
    const { sell, wait, state } = await selling(['orc 1 1', 'orc 1 1']);
    wait(10);
    sell(3, 1);
    expect(state.towers).toEqual([]);
  });
});
