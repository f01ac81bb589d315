import { verdict } from 'gridwright/core';
import { describe, expect, it } from 'vitest';
import { battleOf } from './battle.fixture.ts';

const OPEN = '........|........|........|........|........';
const summaryOf = ({ match }) => match.rules.summary(match.state);

describe('turns', () => {
  it("begin with the player's, and a round ends with the enemy's", async () => {
    const game = await battleOf(OPEN, 'place player knight 1 1|place enemy archer 6 2');
    expect(summaryOf(game)).toEqual({
      round: 1,
      side: 'player',
      units: [
        { type: 'knight', side: 'player', at: [1, 1], health: 10 },
        { type: 'archer', side: 'enemy', at: [6, 2], health: 6 },
      ],
    });
    game.wait([1, 1]);
    expect(summaryOf(game)).toMatchObject({ round: 1, side: 'player' });
    game.endTurn();
    expect(summaryOf(game)).toMatchObject({ round: 1, side: 'enemy' });
    game.endTurn();
    expect(summaryOf(game)).toMatchObject({ round: 2, side: 'player' });
    expect(game.move([1, 1], [2, 1])).toBeUndefined();
  });

  it('let a unit move once and then act, but not act and then move', async () => {
    const game = await battleOf(
      OPEN,
      'place player knight 0 0|place player knight 2 1|place enemy knight 2 0',
    );
    expect([
      game.move([0, 0], [1, 0]),
      game.move([1, 0], [0, 0]),
      game.attack([1, 0], [2, 0]),
    ]).toEqual([undefined, 'spent', undefined]);
    expect([game.attack([1, 0], [2, 0]), game.wait([1, 0])]).toEqual(['spent', 'spent']);
    expect([game.attack([2, 1], [2, 0]), game.move([2, 1], [3, 1])]).toEqual([undefined, 'spent']);
    expect(game.at(2, 0).health).toBe(8);
  });
});

describe('refusals', () => {
  it.each([
    [{ type: 'move', from: [5, 4], to: [99, 99] }, 'no-unit'],
    [{ type: 'move', from: [-1, 1], to: [0, 0] }, 'no-unit'],
    [{ type: 'move', from: [7, 0], to: [99, 99] }, 'not-yours'],
    [{ type: 'move', from: [0, 4], to: [99, 99] }, 'spent'],
    [{ type: 'move', from: [0, 0], to: [0, 0] }, 'unreachable'],
    [{ type: 'move', from: [0, 0], to: [5, 0] }, 'unreachable'],
    [{ type: 'move', from: [0, 0], to: [0, 4] }, 'unreachable'],
    [{ type: 'move', from: [0, 0], to: [-1, 0] }, 'unreachable'],
    [{ type: 'attack', from: [5, 4], target: [5, 4] }, 'no-unit'],
    [{ type: 'attack', from: [7, 0], target: [5, 4] }, 'not-yours'],
    [{ type: 'attack', from: [0, 4], target: [5, 4] }, 'spent'],
    [{ type: 'attack', from: [0, 0], target: [1, 0] }, 'no-target'],
    [{ type: 'attack', from: [0, 0], target: [0, 4] }, 'no-target'],
    [{ type: 'attack', from: [0, 0], target: [-1, 1] }, 'no-target'],
    [{ type: 'attack', from: [0, 0], target: [7, 0] }, 'out-of-range'],
    [{ type: 'attack', from: [0, 0], target: [7, 0], weapon: 'bow' }, 'no-weapon'],
    [{ type: 'wait', at: [5, 4] }, 'no-unit'],
    [{ type: 'wait', at: [7, 0] }, 'not-yours'],
    [{ type: 'wait', at: [0, 4] }, 'spent'],
    [{ type: 'use', at: [0, 0] }, 'no-item'],
    [
      {
        type: 'arrive',
        side: 'player',
        unit: 'knight',
        at: [3, 3],
        level: 1,
        stance: 'charge',
        isLeader: false,
      },
      'no-story',
    ],
  ])('%j is %s, and changes nothing', async (command, reason) => {
    const { match, wait } = await battleOf(
      OPEN,
      'place player knight 0 0|place player knight 0 4|place enemy archer 7 0',
    );
    wait([0, 4]);
    const before = match.hash();
    expect([match.submit(command), match.hash()]).toEqual([reason, before]);
  });

  it('name what is wrong with a malformed command', async () => {
    const { match } = await battleOf(OPEN, 'place player knight 0 0|place enemy archer 7 0');
    expect(() => match.submit({ type: 'move', from: [0, 0] })).toThrow('to: should be a tile');
    expect(() => match.submit({ type: 'jump' })).toThrow('should be "move", "attack"');
    expect(() =>
      match.submit({ type: 'attack', from: [0, 0], target: [1, 0], weapon: 'swrod' }),
    ).toThrow('Did you mean "sword"?');
  });
});

describe('moving', () => {
  it('goes round blocked tiles and all other units', async () => {
    const rows = '.w...|.....|.....';
    const alone = await battleOf(rows, 'place player knight 0 0|place enemy archer 4 2');
    expect([
      alone.move([0, 0], [3, 0]),
      alone.move([0, 0], [1, 0]),
      alone.move([0, 0], [2, 0]),
    ]).toEqual(['unreachable', 'unreachable', undefined]);
    expect(alone.events[0].path.map(({ x, y }) => `${x}${y}`)).toEqual([
      '00',
      '01',
      '11',
      '21',
      '20',
    ]);
    for (const side of ['player', 'enemy']) {
      const barred = await battleOf(
        rows,
        `place player knight 0 0|place ${side} knight 0 1|place enemy archer 4 2`,
      );
      expect(barred.move([0, 0], [0, 2])).toBe('unreachable');
    }
  });
});

describe('attacking', () => {
  it('reaches over anything, but a bow of 2 to 3 cannot hit a neighbour', async () => {
    const game = await battleOf(
      '.ww.|.www',
      'place player archer 0 0|place enemy knight 0 1|place enemy knight 3 0',
    );
    expect([game.attack([0, 0], [0, 1]), game.attack([0, 0], [3, 0])]).toEqual([
      'out-of-range',
      undefined,
    ]);
    expect(game.at(3, 0).health).toBe(9);
  });

  it.each([
    ['the fewest steps', OPEN, 'knight 0 2', [4, 2], [3, 2]],
    ['the lowest y among equals', OPEN, 'knight 2 3', [4, 1], [3, 1]],
    ['the lowest x among equals', '.....|..w..|.....', 'knight 2 2', [2, 0], [1, 0]],
    ['a step back, for a bow', OPEN, 'archer 3 2', [4, 2], [3, 1]],
    ['nowhere, if it is in reach', OPEN, 'archer 2 2', [4, 2], [2, 2]],
  ])('first walks by %s, in one command', async (_, rows, unit, target, stand) => {
    const game = await battleOf(
      rows,
      `place player ${unit}|place enemy knight ${target.join(' ')}`,
    );
    expect(game.attack(unit.split(' ').slice(1).map(Number), target)).toBeUndefined();
    expect(summaryOf(game).units.map(({ at, health }) => [at, health])[0][0]).toEqual(stand);
    expect([game.at(...target).health, game.match.now.commands]).toEqual([9, 1]);
  });

  it('takes the farthest of the tiles that are equally near', async () => {
    // Both (1, 0) and (3, 0) are a step away, and a weapon with a gap reaches from either.
    const files = {
      'weapons.csv': 'name,attack power,min range,max range|sword,1,1,1|bow,1,3,3',
      'units.txt': 'unit knight|health 10|move 4|weapon sword, bow',
    };
    const game = await battleOf('.....', 'place player knight 2 0|place enemy knight 0 0', files);
    game.attack([2, 0], [0, 0]);
    expect(game.events.map((event) => event.weapon ?? event.path.at(-1))).toEqual([
      { x: 3, y: 0 },
      'bow',
    ]);
  });

  it('does not walk again after a move', async () => {
    const game = await battleOf(OPEN, 'place player knight 0 0|place enemy knight 3 0');
    game.move([0, 0], [1, 0]);
    expect(game.attack([1, 0], [3, 0])).toBe('out-of-range');
  });

  it.each(['', '|weapon none'])('is out of range for the unarmed', async (line) => {
    const units = `unit knight|health 3|move 4${line}`;
    const game = await battleOf(OPEN, 'place player knight 0 0|place enemy knight 1 0', {
      'units.txt': units,
    });
    expect(game.attack([0, 0], [1, 0])).toBe('out-of-range');
  });
});

describe('the end', () => {
  const FRAIL = { 'units.txt': 'unit knight|health 1|move 4|weapon sword' };

  it('comes at once when a side has no units, and then all is refused', async () => {
    const game = await battleOf(OPEN, 'place player knight 0 0|place enemy knight 1 0', FRAIL);
    game.attack([0, 0], [1, 0]);
    expect([verdict(game.match.outcome), summaryOf(game).units.length]).toEqual(['won', 1]);
    expect([game.wait([5, 4]), game.match.submit({ type: 'end-turn' })]).toEqual(['over', 'over']);
  });

  it.each([
    ['place enemy knight 1 0', 'lost'],
    ['place player knight 1 0', 'won'],
    ['', 'won'],
  ])('of a battle with only "%s" is that it is %s', async (lines, outcome) => {
    expect(verdict((await battleOf(OPEN, lines)).match.outcome)).toBe(outcome);
  });

  it('may be that the player gives up', async () => {
    const { match } = await battleOf(OPEN, 'place player knight 0 0|place enemy knight 1 0');
    match.submit({ type: 'give-up' });
    expect(verdict(match.outcome)).toBe('lost');
  });
});
