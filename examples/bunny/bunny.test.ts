import { encode } from 'fast-png';
import { Problems, startPlay } from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { botPlays, withLevels } from '../bot.fixture.ts';
import { game as bare } from './rules.ts';

const game = await withLevels(bare);

function begin(...rows) {
  const data = [...Array(20).fill('.'.repeat(rows[0].length)), ...rows];
  const { match } = startPlay(game, { id: 'test', data });
  match.advance(10);
  return { match, world: match.state.world };
}

it.each(game.levels)('has a bot that crosses canyon $id dry, which is 128 × 32', ({ id, data }) => {
  expect([data[0].length, data.length]).toEqual([128, 32]);
  const { outcome, summary } = botPlays(game, { level: id });
  expect([outcome, summary.lives]).toEqual(['won', 3]);
});

it.each([
  [1, 6],
  [12, 12],
  [60, 18],
])('rises, with a jump held for %i ticks, for %i', (held, expected) => {
  const { match, world } = begin('S..G', '####', '####', '####');
  match.submit({ jump: true });
  let rising = 0;
  for (let tick = 0; tick < 30; tick++) {
    if (tick === held) match.submit({ jump: false });
    match.advance(1);
    rising += Number(world.bunny.vy === -420);
  }
  expect(rising).toBe(expected);
});

it.each([
  [8.5, true],
  [9.2, false],
])('%d seconds after a feather, a jump in mid-air is %s', (seconds, expected) => {
  const { match, world } = begin('Sf.G', '####', '####', '####');
  match.submit({ move: 1 });
  while (world.feathers.length > 0) match.advance(1);
  match.submit({ move: 0 });
  match.advance(60 * seconds - 25);
  for (const ticks of [25, 1]) {
    match.submit({ jump: true });
    match.submit({ jump: false });
    match.advance(ticks);
  }
  expect(world.bunny.vy === -420).toBe(expected);
});

it('runs by itself after a tap, comes back with its feather after a splash, and has three lives', () => {
  const { match, world } = begin(
    '.S....fo.......G',
    '########.......#',
    '########.......#',
    '########.......#',
  );
  match.submit({ tap: true });
  while (world.lives === 3) match.advance(1);
  match.advance(60);
  expect(world).toMatchObject({
    bunny: { x: 20, feather: 0 },
    gathered: 1,
    feathers: [{ x: 260 }],
  });
  match.advance(600);
  expect([world.lives, match.outcome]).toEqual([0, { kind: 'loss' }]);
});

it('is not won beneath the goal, and refuses a goal behind the start', async () => {
  const { match } = begin('...G.', '.....', '.....', 'S....', '#####', '#####', '#####');
  match.submit({ move: 1 });
  match.advance(120);
  expect(match.outcome).toBeUndefined();
  const data = Uint8Array.of(255, 0, 0, 255, 255, 255);
  const pack = new Pack(
    new Map([['level-x.png', encode({ width: 2, height: 1, channels: 3, data })]]),
  );
  await expect(game.readPack(pack, new Problems())).rejects.toThrow(
    'the goal, at (0, 0), must be to the right',
  );
});

it('names the place of an unknown colour, and a missing goal', async () => {
  const data = Uint8Array.of(255, 255, 255, 0, 254, 0);
  const pack = new Pack(
    new Map([['levels/level-x.png', encode({ width: 2, height: 1, channels: 3, data })]]),
  );
  await expect(game.readPack(pack, new Problems())).rejects.toThrow(
    /level-x.png: the pixel at \(1, 0\) is #00fe00; use .*\n.*must be red, for the goal, and 0 are/,
  );
});
