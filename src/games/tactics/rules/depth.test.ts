import { verdict } from 'gridwright/core';
import { describe, expect, it } from 'vitest';
import { aim } from './aim.ts';
import { DEEP } from './armies.fixture.ts';
import { battleOf } from './battle.fixture.ts';
import { dangerZone, widestDangerZone } from './danger.ts';
import { forecast } from './forecast.ts';

const ROW = '........|........';
const WEAPONS = [
  'name,attack power,min range,max range,hit,critical,uses,kind,strong against,bonus,heals',
  'sword,4,1,1,,,,,axe,,',
  'axe,4,1,1,,,,,,,',
  'bow,4,2,2,,,,,wing,5,',
  'glass,4,1,1,,,2,sword,,,',
  'wild axe,4,1,1,50%,20%,,axe,,,',
  'staff,3,1,1,,,,,,,yes',
].join('|');

/** A battle between the kinds `a` and `b`, which are sword-bearers but for their own lines. */
function duel({ a = '', b = '', rows = ROW, lines = '', place, skills = '', options }) {
  const units = `unit base|health 20|move 4|weapon sword|unit a like base|${a}|unit b like base|${b}`;
  const files = {
    ...DEEP,
    'weapons.csv': WEAPONS,
    'units.txt': units,
    'skills.txt': skills ? `skill s|${skills}` : null,
  };
  return battleOf(
    rows,
    `${place ?? 'place player a 0 0|place enemy b 1 0'}|${lines}`,
    files,
    options,
  );
}

const healths = ({ match }) => match.state.units.map(({ health }) => health);
const blows = ({ events }) =>
  events.filter(({ type }) => type === 'struck').map(({ unit, damage }) => unit.type + damage);

async function afterAttack(setup) {
  const game = await duel(setup);
  const [{ x, y }, foe] = game.match.state.units;
  expect(game.attack([x, y], [foe.x, foe.y])).toBeUndefined();
  return game;
}

function forecastOf(game, from = [0, 0], target = [1, 0]) {
  const battle = game.battle();
  return forecast(battle, aim(battle, game.at(...from), { type: 'attack', from, target }));
}

describe('terrain', () => {
  it.each([
    ['foot', '.ff.....', 2],
    ['horse', '.ff.....', 1],
    ['wing', '.ff.....', 4],
    ['foot', '.w......', 0],
    ['wing', '.ww#....', 2],
    ['horse', '.b......', 0],
  ])('lets a unit on %s go along "%s" to %i', async (movement, rows, farthest) => {
    const { match } = await duel({
      a: `movement ${movement}`,
      rows,
      place: 'place player a 0 0|place enemy b 7 0',
    });
    const reached = [1, 2, 3, 4, 5].filter(
      (x) => !match.refuse({ type: 'move', from: [0, 0], to: [x, 0] }),
    );
    expect(reached.at(-1) ?? 0).toBe(farthest);
  });

  it("gives cover and evasion, and heals or harms at the start of a unit's own turn, but never kills", async () => {
    const inWoods = forecastOf(await duel({ rows: '.f' }));
    expect(inWoods.attacker).toMatchObject({ damage: 3, hit: 85 });

    const game = await afterAttack({ a: 'health 4', rows: 'bF' });
    game.endTurn();
    expect(healths(game)).toEqual([4, 20]);
    game.endTurn();
    expect(healths(game)).toEqual([2, 20]);
    game.endTurn(4);
    expect(healths(game)).toEqual([1, 20]);
  });

  it('has walls that open once they are broken', async () => {
    const game = await duel({
      a: 'strength 1',
      rows: '.c..',
      place: 'place player a 0 0|place enemy b 3 0',
    });
    game.attack([0, 0], [1, 0]);
    game.endTurn(2);
    expect([game.battle().wallHealthAt({ x: 1, y: 0 }), game.move([0, 0], [2, 0])]).toEqual([
      4,
      'unreachable',
    ]);
    game.attack([0, 0], [1, 0]);
    game.endTurn(2);
    expect(game.events.filter(({ type }) => type === 'crumbled')).toHaveLength(1);
    expect([game.attack([0, 0], [1, 0]), game.move([0, 0], [2, 0])]).toEqual([
      'no-target',
      undefined,
    ]);
  });
});

describe('a blow', () => {
  it.each([
    ['power + strength − defence − cover', { a: 'strength 3', b: 'defence 1', rows: '.F' }, 4],
    ['at least 0', { b: 'defence 9' }, 0],
    ['more against a kind of weapon', { b: 'weapon wild axe' }, 6],
    ['more against a kind of movement', { a: 'weapon bow', b: 'movement wing' }, 9],
  ])('does %s', async (_, setup, damage) => {
    expect(blows(await afterAttack(setup))).toEqual([`a${damage}`]);
  });

  it('is forecast with its exact chances', async () => {
    const odds = forecastOf(
      await duel({ a: 'weapon wild axe|health 6', b: 'health 8', lines: 'counters yes' }),
    );
    // A critical hit, at 50% × 20%, kills; after anything else the sword's edge kills in return.
    expect([odds.kill, odds.death, odds.dealt].map((figure) => Number(figure.toFixed(12)))).toEqual(
      [0.1, 0.9, 2.4],
    );
  });

  it('falls the same way after a rewind, and another way with another seed', async () => {
    const results = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const game = await afterAttack({ a: 'weapon wild axe', options: { seed } });
      game.match.undo();
      game.attack([0, 0], [1, 0]);
      expect(blows(game)[1]).toBe(blows(game)[0]);
      results.add(blows(game)[0]);
    }
    expect(results.size).toBeGreaterThan(1);
  });

  it('wears a weapon out, and then the next is used', async () => {
    const game = await afterAttack({ a: 'weapon glass|weapon axe' });
    for (let turn = 0; turn < 2; turn++) {
      game.endTurn(2);
      game.attack([0, 0], [1, 0]);
    }
    expect(game.events.flatMap(({ weapon, type }) => (weapon ? `${type} ${weapon}` : []))).toEqual([
      'struck glass',
      'struck glass',
      'worn-out glass',
      'struck axe',
    ]);
  });

  it.each([
    ['only if the battle has counters', {}, ['a4']],
    ['if it has', { lines: 'counters yes' }, ['a4', 'b4']],
    ['not by the fallen', { lines: 'counters yes', b: 'health 2' }, ['a4']],
    ['not by a weapon that does not reach', { lines: 'counters yes', b: 'weapon bow' }, ['a4']],
    [
      'by the first weapon that reaches',
      { lines: 'counters yes', b: 'weapon bow, staff, axe' },
      ['a6', 'b4'],
    ],
  ])('is answered %s', async (_, setup, struck) => {
    expect(blows(await afterAttack(setup))).toEqual(struck);
  });
});

describe('a skill', () => {
  const COUNTERS = { lines: 'counters yes' };

  it.each([
    ['strikes first', { b: 'skill s', skills: 'effect strike-first' }, ['b4', 'a4']],
    [
      'can kill before the attack',
      { a: 'health 3', b: 'skill s', skills: 'effect strike-first' },
      ['b4'],
    ],
    [
      'waits for low health',
      { b: 'skill s', skills: 'effect strike-first|below 50%' },
      ['a4', 'b4'],
    ],
    ['waits for its level', { b: 'skill s level 2', skills: 'effect strike-first' }, ['a4', 'b4']],
    [
      'strikes twice',
      { a: 'skill s', b: 'skill s', skills: 'effect strike-twice' },
      ['a4', 'b4', 'a4'],
    ],
    ['pierces', { a: 'skill s', b: 'defence 3', skills: 'effect pierce' }, ['a4', 'b4']],
    [
      'shelters a neighbour, but not its bearer',
      {
        a: 'skill s',
        b: 'skill s',
        skills: 'effect shelter|amount 3',
        place: 'place player a 0 0|place enemy base 1 0|place enemy b 1 1',
      },
      ['a1', 'base4'],
    ],
  ])('%s', async (_, setup, struck) => {
    expect(blows(await afterAttack({ ...COUNTERS, ...setup }))).toEqual(struck);
  });

  it.each([
    ['....', '', 3],
    ['...w', '', 2],
    ['..w.', '', 1],
    ['....', ' hold', 1],
  ])('pushes a foe along "%s"%s to %i', async (rows, stance, x) => {
    const place = `place player a 0 0|place enemy b 1 0${stance}`;
    const game = await afterAttack({ a: 'skill s', skills: 'effect push|amount 2', rows, place });
    expect(game.match.state.units[1].x).toBe(x);
  });

  it('acts again after a kill, once a turn', async () => {
    const place = 'place player a 0 0|place enemy b 1 0|place enemy b 5 0|place enemy b 5 1';
    const game = await afterAttack({
      a: 'skill s',
      b: 'health 1',
      skills: 'effect act-again',
      place,
    });
    expect([game.attack([0, 0], [5, 0]), game.attack([4, 0], [5, 1])]).toEqual([
      undefined,
      'spent',
    ]);
  });

  it('mends, and crosses rough ground at full pace', async () => {
    const mending = await afterAttack({ b: 'skill s', skills: 'effect mend|amount 3' });
    mending.endTurn();
    expect(healths(mending)).toEqual([20, 19]);
    const place = 'place player a 0 0|place enemy b 5 0';
    const striding = await duel({
      a: 'skill s',
      skills: 'effect sure-footed',
      rows: '.ffff.',
      place,
    });
    expect(striding.move([0, 0], [4, 0])).toBeUndefined();
  });
});

describe('healing', () => {
  it('by staff or item gives back no more than was lost, and ends the turn', async () => {
    const place = 'place player a 0 0|place enemy base 1 0|place player b 3 1';
    const game = await duel({
      a: 'item honey',
      b: 'weapon staff|strength 2',
      place,
      lines: 'counters yes',
    });
    const use = () => game.match.submit({ type: 'use', at: [0, 0] });
    expect([game.heal([3, 1], [0, 0]), use(), game.attack([3, 1], [1, 0])]).toEqual([
      'no-target',
      'unhurt',
      'out-of-range',
    ]);
    game.attack([0, 0], [1, 0]);
    game.endTurn();
    game.attack([1, 0], [0, 0]);
    game.endTurn();
    expect([game.heal([3, 1], [0, 0]), game.wait([0, 1]), game.at(0, 0).health]).toEqual([
      undefined,
      'spent',
      17,
    ]);
    expect([use(), game.at(0, 0).health, game.at(0, 0).items, use()]).toEqual([
      undefined,
      20,
      [],
      'spent',
    ]);
  });
});

describe('experience', () => {
  const GROWS = { a: 'growth health 1.5 strength 50%', b: 'health 4|worth 190' };
  const place = 'place player a 0 0|place enemy b 1 0 level 4|place enemy base 0 1';

  it('comes from blows and more from kills, and levels add to the figures', async () => {
    const game = await afterAttack({ ...GROWS, place, lines: 'experience 10' });
    expect(game.at(0, 0)).toMatchObject({ level: 3, experience: 5, health: 23 });
    game.endTurn(2);
    game.attack([0, 0], [0, 1]);
    expect([blows(game), game.at(0, 0).experience]).toEqual([['a4', 'a5'], 15]);
  });

  it('is off by default', async () => {
    expect((await afterAttack({ ...GROWS, place })).at(0, 0)).toMatchObject({
      level: 1,
      experience: 0,
    });
  });
});

describe("a battle's options", () => {
  it('let a unit walk through allies, but not stop on one or pass a foe', async () => {
    const place = 'place player a 1 0|place player a 2 0|place enemy b 4 0';
    const game = await duel({ rows: '......', place, lines: 'through-allies yes' });
    expect(
      [
        [2, 0],
        [5, 0],
        [3, 0],
      ].map((to) => game.move([1, 0], to)),
    ).toEqual(['unreachable', 'unreachable', undefined]);
  });

  it('bring a third side, which moves between the two and may strike both', async () => {
    const game = await duel({
      place: 'place player a 0 0|place wild base 1 0|place wild base 1 1|place enemy b 2 0',
    });
    game.endTurn();
    expect([game.attack([1, 0], [0, 0]), game.attack([1, 1], [2, 0]), healths(game)]).toEqual([
      undefined,
      undefined,
      [16, 20, 20, 16],
    ]);
    game.endTurn(2);
    expect(
      game.events
        .filter(({ type }) => type === 'turn-began')
        .map(({ side, round }) => [side, round]),
    ).toEqual([
      [2, 1],
      [1, 1],
      [0, 2],
    ]);
  });

  it("bring reinforcements before the player's turn, beside their tile if it is taken", async () => {
    const game = await duel({ lines: 'place enemy base 0 0 round 2|place enemy base 5 0 round 3' });
    game.endTurn();
    expect(game.match.state.units).toHaveLength(2);
    game.endTurn();
    expect(game.match.state.units.slice(2)).toMatchObject([{ id: 2, x: 0, y: 1 }]);
  });

  it('keep a unit that holds on its tile, and rouse a guard that is fought', async () => {
    const game = await afterAttack({
      place: 'place player a 0 0|place enemy b 1 0 guard|place enemy b 5 0 hold',
    });
    game.endTurn();
    expect([game.at(1, 0).stance, game.move([5, 0], [4, 0])]).toEqual(['charge', 'unreachable']);
  });

  it('take a party in place of the default one, but keep guests', async () => {
    const party = [
      {
        unit: 'b',
        level: 2,
        experience: 40,
        weapons: [{ name: 'glass', uses: 1 }],
        items: [],
        at: [3, 1],
      },
    ];
    const { match } = await duel({
      lines: 'place player base 5 0 guest',
      options: { setup: { party } },
    });
    expect(match.state.units).toMatchObject([
      { type: 'b', side: 0, x: 3, level: 2, experience: 40, weapons: party[0].weapons },
      { type: 'b', side: 1 },
      { type: 'base', side: 0 },
    ]);
  });
});

it('has in the widest danger zone what a foe could strike once another has stepped aside', async () => {
  const place = 'place player a 1 0|place enemy b 5 0|place enemy base 6 0';
  const game = await duel({ b: 'weapon none', rows: '.........|#####.###', place });
  const zones = [dangerZone, widestDangerZone].map((zoneOf) =>
    zoneOf(game.battle(), [game.at(6, 0)]),
  );
  expect(zones.map((zone) => zone.has(1))).toEqual([false, true]);
  game.endTurn();
  expect([game.move([5, 0], [5, 1]), game.attack([6, 0], [1, 0])]).toEqual([undefined, undefined]);
});

describe('an objective', () => {
  const outcomeOf = ({ match }) => verdict(match.outcome);

  it('to beat the leader is met when every leader has fallen', async () => {
    const place =
      'place player a 0 0|place enemy b 1 0 leader|place enemy b 0 1 leader|place enemy b 7 0';
    const game = await afterAttack({ b: 'health 1', place, lines: 'objective leader' });
    expect(outcomeOf(game)).toBe('open');
    game.endTurn(2);
    game.attack([0, 0], [0, 1]);
    expect(outcomeOf(game)).toBe('won');
  });

  it.each([
    ['seize 2 1', 'base 0 1', 'won'],
    ['seize 2 1 by a', 'base 0 1', 'open'],
  ])('to "%s", when %s has ended its action there, is %s', async (objective, unit, outcome) => {
    const game = await duel({ lines: `place player ${unit}|objective ${objective}` });
    game.move([0, 1], [2, 1]);
    expect(outcomeOf(game)).toBe('open');
    game.wait([2, 1]);
    expect(outcomeOf(game)).toBe(outcome);
  });

  it("to survive is met when the last round's enemy turn has ended", async () => {
    const game = await duel({ lines: 'objective survive 2' });
    game.endTurn(3);
    expect(outcomeOf(game)).toBe('open');
    game.endTurn();
    expect(outcomeOf(game)).toBe('won');
  });

  it('to keep someone alive fails with that unit, and not with a foe of its kind', async () => {
    const place = 'place player a 0 0|place enemy a 1 0|place enemy b 0 1|place player base 7 0';
    const game = await afterAttack({ a: 'health 1', place, lines: 'protect a' });
    game.endTurn();
    expect(outcomeOf(game)).toBe('open');
    game.attack([0, 1], [0, 0]);
    expect(outcomeOf(game)).toBe('lost');
  });
});
