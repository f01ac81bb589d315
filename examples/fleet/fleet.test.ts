import { startPlay } from 'gridwright/core';
import { distance } from 'gridwright/math';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game } from './rules.ts';
import { BLUE, KINDS, preyOf, RED } from './ships.ts';

/** A sky with one squad of a kind at each of some places, and a rival that builds nothing. */
function skyOf(...squads) {
  const { match } = startPlay(game, { id: 'test', data: { pace: 0.001, cunning: 0 } });
  const { world } = match.state;
  world.factories[RED].squads = 0;
  for (const [side, kind, x, y] of squads) {
    const { squad, health, radius } = KINDS[kind];
    for (let made = 0; made < squad; made++) {
      const place = { x, y: y + 30 * made, vx: 0, vy: 0, angle: 0 };
      world.ships.push({
        ...place,
        id: world.nextId++,
        side,
        kind,
        health,
        radius,
        reload: 0,
        isFleeing: false,
      });
    }
  }
  return { match, world };
}

it.each(game.levels)('has a bot that beats the $id, who beats an idle player', ({ id: level }) => {
  for (const seed of [1, 2, 3]) expect(botPlays(game, { level, seed }).outcome).toBe('won');
  expect(botPlays(game, { level, bot: 'idle' }).outcome).toBe('lost');
});

it.each([1, 3, 4])(
  'has the admiral beat a player who builds each kind in turn, on seed %i',
  (seed) => {
    const { match } = startPlay(game, game.levels[2], { seed });
    for (let built = 0; !match.outcome; match.advance(10)) {
      if (match.state.world.factories[BLUE].squads >= 1)
        match.submit({ build: built++ % KINDS.length });
    }
    expect(match.outcome.kind).toBe('loss');
  },
);

it.each([...KINDS.keys()])('has kind %i rout a squad of the kind that it beats', (kind) => {
  const { match, world } = skyOf([BLUE, kind, 300, 320], [RED, preyOf(kind), 460, 300]);
  const fighting = (team) =>
    world.ships.filter(({ side, isFleeing }) => side === team && !isFleeing).length;
  while (fighting(BLUE) > 0 && fighting(RED) > 0) match.advance(1);
  expect([fighting(BLUE) > 0, fighting(RED)]).toEqual([true, 0]);
});

it('shoots its prey before a nearer foe', () => {
  const { match, world } = skyOf([BLUE, 1, 300, 320], [RED, 1, 340, 320], [RED, 2, 400, 320]);
  match.advance(1);
  expect(world.shots.filter(({ side }) => side === BLUE)).toMatchObject([
    { target: 4, damage: 55 },
  ]);
});

it('flees home when weak, and comes back mended', () => {
  const { match, world } = skyOf([BLUE, 1, 380, 320]);
  const [ship] = world.ships;
  ship.health = 10;
  match.advance(12 * 60);
  expect([ship.isFleeing, distance(ship, world.factories[BLUE]) < 60]).toEqual([true, true]);
  match.advance(10 * 60);
  expect([ship.isFleeing, ship.health, ship.x > 200]).toEqual([false, 64, true]);
});

it('builds only a squad that is ready, and no unknown kind', () => {
  const { match, world } = skyOf();
  const counts = [{ build: 7 }, { dart: true }, { build: 1 }].map((command) => {
    match.submit(command);
    match.advance(1);
    return world.ships.length;
  });
  expect(counts).toEqual([0, 3, 3]);
});
