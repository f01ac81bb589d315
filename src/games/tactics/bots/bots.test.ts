import { moveBot, run, seatBot, startPlay, verdict } from 'gridwright/core';
import { seedRandom } from 'gridwright/math';
import { describe, expect, it } from 'vitest';
import { tactics } from '../game.ts';
import { botNamed, DEEP, mirroredLevel, PLAIN, winsOf } from '../rules/armies.fixture.ts';
import { battleOf, shippedPack } from '../rules/battle.fixture.ts';

const OPEN = '..........|..........|..........|..........|..........';

/** Has the computer play one turn of the enemy's. */
async function enemyTurn(rows, lines, { strength = 'hard', files = DEEP, before = () => {} } = {}) {
  const game = await battleOf(rows, lines, files, { mode: strength });
  before(game);
  game.endTurn();
  const bot = seatBot(game.play, botNamed('idle'));
  while (game.match.toMove === 1 && moveBot(game.match, bot));
  const of = (type) => game.events.filter((event) => event.type === type && event.unit.side === 1);
  return { ...game, of, targets: of('struck').map(({ target }) => target?.type) };
}

describe.each(['normal', 'hard'])('the %s enemy', (strength) => {
  it('finishes off the weak', async () => {
    const lines = 'place player knight 2 0|place player lancer 2 4|place enemy knight 4 2';
    const before = (game) => Object.assign(game.at(2, 4), { health: 2 });
    expect((await enemyTurn(OPEN, lines, { strength, before })).targets).toEqual(['lancer']);
  });

  it('strikes from where there is no counter', async () => {
    const { of, events } = await enemyTurn(
      OPEN,
      'counters yes|place player knight 3 2|place enemy mage 4 2',
      { strength },
    );
    expect([of('struck').length, events.filter(({ type }) => type === 'struck').length]).toEqual([
      1, 1,
    ]);
  });

  it('strikes from cover', async () => {
    const rows = '......|...F..|......|......';
    const { at } = await enemyTurn(
      rows,
      'counters yes|place player axeman 3 2|place enemy knight 5 2',
      { strength },
    );
    expect(at(3, 1)?.type).toBe('knight');
  });

  it('heals the wounded', async () => {
    const lines = 'place player knight 0 0|place enemy knight 9 4 hold|place enemy healer 6 1';
    const before = (game) => Object.assign(game.at(9, 4), { health: 5 });
    expect((await enemyTurn(OPEN, lines, { strength, before })).of('healed')).toMatchObject([
      { amount: 8 },
    ]);
  });

  it('steps back to shoot', async () => {
    const { targets, at } = await enemyTurn(
      OPEN,
      'place player knight 3 2|place enemy archer 4 2',
      { strength },
    );
    expect([targets[0], at(4, 2)]).toEqual(['knight', undefined]);
  });

  it('guards until a foe is in reach, and holds even then', async () => {
    const lines =
      'place player knight 0 2|place enemy knight 9 2 guard|place enemy knight 5 2 guard|place enemy knight 2 0 hold';
    const { match } = await enemyTurn(OPEN, lines, { strength });
    expect(match.state.units.slice(1).map(({ x }) => x)).toEqual([9, 1, 2]);
  });
});

it('has the hard enemy concentrate on a unit that it can fell together', async () => {
  const lines = [
    'place player knight 3 0|place player lancer 3 2|place player axeman 3 4',
    ...[1, 2, 3].map((y) => `place enemy lancer 6 ${y}`),
  ].join('|');
  const { targets, of } = await enemyTurn(OPEN, lines, {
    files: { ...PLAIN, 'units.txt': `${PLAIN['units.txt']}|unit axeman like knight` },
  });
  expect([targets, of('fell').length]).toEqual([['lancer', 'lancer', 'lancer'], 0]);
});

it('has the hard enemy leave each other the tiles that a kill needs', async () => {
  const files = { ...PLAIN, 'weapons.csv': PLAIN['weapons.csv'].replace('sword,4', 'sword,3') };
  const places = [
    'player knight 3 1',
    'player knight 3 3',
    ...['5 0', '5 4', '6 1', '6 3'].map((at) => `enemy knight ${at}`),
  ];
  const { match } = await enemyTurn(OPEN, places.map((place) => `place ${place}`).join('|'), {
    files,
  });
  expect(match.state.fallen).toHaveLength(1);
});

it('has the enemy leave a foe that it cannot hurt for one that it can', async () => {
  const files = { ...PLAIN, 'units.txt': `${PLAIN['units.txt']}|unit rock like knight|defence 9` };
  const { at } = await enemyTurn(
    OPEN,
    'place player rock 9 0|place player archer 0 4|place enemy knight 8 0',
    { files, strength: 'normal' },
  );
  expect(at(8, 0)).toBeUndefined();
});

it('has the hard enemy avoid a counter that would kill it for a scratch', async () => {
  const lines = 'counters yes|place player knight 3 2|place enemy axeman 4 2';
  const before = (game) => Object.assign(game.at(4, 2), { health: 1, items: [] });
  expect((await enemyTurn(OPEN, lines, { before })).targets).toEqual([]);
  expect((await enemyTurn(OPEN, lines, { before, strength: 'easy' })).targets).toEqual(['knight']);
});

describe.each(['easy', 'normal', 'hard', 'greedy'])('%s', (name) => {
  it.each([
    ['round walls', '.#.......|.#.#####.|.#.#...#.|.#.#.#.#.|...#.#...', 'knight 4 4'],
    ['through a wall that breaks', '..#...|..c...|..#...', 'knight 5 0'],
    ['through a wall, with a bow', '......#....|......c....|......#....', 'archer 10 1'],
    [
      'round a friend who holds a door',
      '..#...|......|..#...|..#...|......',
      'knight 5 1|place enemy healer 2 1 hold',
    ],
    ['to a bank to shoot from', '.ww...|www...|www...', 'archer 5 2'],
  ])('finds its way %s', async (_, rows, enemy) => {
    const { play, match } = await battleOf(
      rows,
      `place player healer 0 0|place enemy ${enemy}`,
      DEEP,
    );
    run(match, { bot: seatBot(play, botNamed('idle'), botNamed(name)) });
    expect(verdict(match.outcome)).toBe('lost');
  });
});

it('stops a battle after 200 rounds if the sides cannot meet', async () => {
  const { play, match } = await battleOf('..w..', 'place player knight 0 0|place enemy knight 4 0');
  run(match, { bot: seatBot(play, botNamed('smart')) });
  expect([verdict(match.outcome), match.state.round]).toEqual(['open', 201]);
});

it('chooses alike whatever the rolls to come, and after being seated afresh', async () => {
  const play = startPlay(tactics, await mirroredLevel(3), { mode: 'easy' });
  const { match, level } = play;
  const bot = seatBot(play, botNamed('smart'));
  while (!match.outcome) {
    const fresh = (match.toMove === 0 ? botNamed('smart') : botNamed('easy')).join({
      data: level.data,
      seed: 1,
    });
    const otherLuck = { ...structuredClone(match.state), random: seedRandom(match.now.commands) };
    const command = bot.choose(match.state, match.toMove);
    expect(fresh.choose(otherLuck, match.toMove)).toEqual(command);
    expect(match.submit(command)).toBeUndefined();
  }
});

it('plays a whole battle on a budget of one node', async () => {
  const { match, level } = startPlay(tactics, await mirroredLevel(3));
  run(match, { bot: botNamed('smart').join({ data: level.data, seed: 1, nodes: 1 }) });
  expect(match.outcome).toBeDefined();
});

it.each([
  ['every rule', DEEP],
  ['only the basic rules', PLAIN],
])('has smart beat greedy in at least 85 of 100 mirrored battles with %s', async (_, files) => {
  expect(await winsOf('smart', 'greedy', 100, { files })).toBeGreaterThanOrEqual(85);
});

describe.each((await shippedPack()).levels)('battle $id', (level) => {
  const winsBy = (name) =>
    [1, 2, 3, 4, 5].filter((seed) => {
      const play = startPlay(tactics, level, { seed });
      run(play.match, { bot: seatBot(play, botNamed(name)) });
      return verdict(play.match.outcome) === 'won';
    }).length;

  it('is won by smart on at least three of seeds 1 to 5, and by idle on none', () => {
    expect(winsBy('smart')).toBeGreaterThanOrEqual(3);
    expect(winsBy('idle')).toBe(0);
  });
});
