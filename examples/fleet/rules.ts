import { arcadeGame, type Tick } from 'gridwright/arcade';
import { chooseTarget, seek, steer } from 'gridwright/behaviour';
import {
  approach,
  atan2,
  distance,
  randomBelow,
  randomBetween,
  randomFraction,
  turnBetween,
} from 'gridwright/math';
import { keepWithin, launch, move } from 'gridwright/physics';
import * as z from 'zod/mini';
import { pilot } from './pilot.ts';
import { BLUE, type Hull, hunterOf, KINDS, preyOf, RED, SKY, type World } from './ships.ts';

export const FACTORY = {
  health: 400,
  damage: 5,
  reload: 0.6,
  range: 110,
  mending: 6,
  mostSquads: 3,
};
/** A hunter does so many times the damage to its prey. */
const EDGE = 3;
/** The seconds for a squad at first. They have halved after `HASTE`. */
const [BUILDING, HASTE] = [4, 150];
const [SHOT_SPEED, MOST_SHIPS] = [330, 30];

const rivalSchema = z.object({
  /** How fast it builds, as a share of the player's pace. */
  pace: z.number().check(z.gt(0), z.lte(10)),
  /** How often it builds what beats the player's fleet, and not just anything. */
  cunning: z.number(),
});

export const game = arcadeGame({
  id: 'fleet',
  levels: {
    cadet: { pace: 0.85, cunning: 0 },
    captain: { pace: 0.95, cunning: 0.3 },
    admiral: { pace: 1.02, cunning: 0.5 },
  },
  levelSchema: rivalSchema,
  controls: { dart: 'button', blimp: 'button', gunboat: 'button', build: 'choice' },
  start: (): World => ({
    factories: [
      { x: 95, y: 500 },
      { x: 665, y: 140 },
    ].map(({ x, y }, side) => ({
      x,
      y,
      side,
      id: side,
      kind: null,
      radius: 52,
      health: FACTORY.health,
      reload: 0,
      squads: 1,
    })),
    ships: [],
    shots: [],
    nextId: 2,
  }),
  tick(world, tick) {
    const { level, input, pressed, random, seconds, time, emit } = tick;
    for (const factory of world.factories) {
      const pace = ((factory.side === RED ? level.pace : 1) * (1 + time / HASTE)) / BUILDING;
      factory.squads = approach(factory.squads, FACTORY.mostSquads, pace * seconds);
      const foes = world.ships.filter(({ side }) => side !== factory.side);
      fire(
        world,
        factory,
        chooseTarget(foes, (foe) => -distance(factory, foe)),
        tick,
      );
    }
    const wanted = input.build ?? KINDS.findIndex(({ name }) => pressed(name));
    if (wanted in KINDS && !build(world, BLUE, wanted, tick))
      emit('refused', world.factories[BLUE]);
    if (world.factories[RED].squads >= 1) {
      const isCunning = randomFraction(random) < level.cunning;
      build(
        world,
        RED,
        isCunning ? answerTo(world, BLUE) : randomBelow(random, KINDS.length),
        tick,
      );
    }
    fly(world, tick);
    landShots(world, tick);
  },
  outcome: ({ factories }) =>
    factories[RED].health <= 0 ? 'won' : factories[BLUE].health <= 0 ? 'lost' : undefined,
  score({ factories: [blue, red] }, { time }) {
    const bonus = blue.health + Math.max(0, Math.round(1500 - 5 * time));
    return FACTORY.health - red.health + (red.health <= 0 ? bonus : 0);
  },
  summary: ({ factories }) => ({ factories: factories.map(({ health }) => health) }),
  bot(world) {
    // It waits to see what comes, unless that would waste the factory's time.
    const isSeen = world.ships.some(({ side }) => side === RED);
    return {
      build: world.factories[BLUE].squads >= (isSeen ? 1 : 3) ? answerTo(world, RED) : null,
    };
  },
});

/** The kind that beats the part of a side's fleet which is least well met already. */
function answerTo({ ships }: World, foe: number): number {
  const squadsOf = (side: number, kind: number) =>
    ships.reduce(
      (sum, ship) => sum + (ship.side === side && ship.kind === kind ? ship.health : 0),
      0,
    ) /
    KINDS[kind].health /
    KINDS[kind].squad;
  return hunterOf(
    chooseTarget(
      [...KINDS.keys()],
      (kind) => squadsOf(foe, kind) - 0.5 * squadsOf(1 - foe, hunterOf(kind)),
    ) ?? 0,
  );
}

function build(world: World, side: number, kind: number, { random, emit }: Tick): boolean {
  const factory = world.factories[side];
  const { squad, health, radius, speed } = KINDS[kind];
  if (factory.squads < 1 || world.ships.filter((ship) => ship.side === side).length >= MOST_SHIPS)
    return false;
  factory.squads--;
  for (let made = 0; made < squad; made++) {
    const angle = (side === BLUE ? -0.55 : Math.PI - 0.55) + randomBetween(random, -1, 1);
    const ship = {
      id: world.nextId++,
      side,
      kind,
      health,
      radius,
      angle,
      x: factory.x,
      y: factory.y,
      vx: 0,
      vy: 0,
      reload: 0,
      isFleeing: false,
    };
    launch(ship, angle, 2 * speed);
    world.ships.push(ship);
  }
  emit(side === BLUE ? 'built' : 'rivalled', factory);
  return true;
}

function fly(world: World, tick: Tick): void {
  const { seconds } = tick;
  for (const ship of world.ships) {
    const { course, target } = pilot(ship, world);
    const kind = KINDS[ship.kind];
    steer(ship, course, kind, seconds);
    move(ship, seconds);
    keepWithin(ship, SKY);
    ship.angle += turnBetween(ship.angle, atan2(ship.vy, ship.vx)) * 6 * seconds;
    fire(world, ship, target, tick);
    if (distance(ship, world.factories[ship.side]) < FACTORY.range)
      ship.health = approach(ship.health, kind.health, FACTORY.mending * seconds);
  }
}

function fire(world: World, hull: Hull, target: Hull | undefined, { seconds, emit }: Tick): void {
  const { damage, reload, range } = hull.kind === null ? FACTORY : KINDS[hull.kind];
  hull.reload = approach(hull.reload, 0, seconds);
  if (!target || hull.reload > 0 || distance(hull, target) > range + target.radius) return;
  const isPrey = hull.kind !== null && target.kind === preyOf(hull.kind);
  world.shots.push({
    x: hull.x,
    y: hull.y,
    side: hull.side,
    target: target.id,
    damage: damage * (isPrey ? EDGE : 1),
  });
  hull.reload = reload;
  emit('shot', hull);
}

function landShots(world: World, { seconds, emit }: Tick): void {
  const hulls = [...world.factories, ...world.ships];
  world.shots = world.shots.filter((shot) => {
    const target = hulls.find(({ id }) => id === shot.target);
    if (!target || target.health <= 0) return false;
    const { x, y } = seek(shot, target);
    shot.x += x * SHOT_SPEED * seconds;
    shot.y += y * SHOT_SPEED * seconds;
    if (distance(shot, target) > 0.6 * target.radius) return true;
    target.health = Math.max(0, target.health - shot.damage);
    emit(target.health > 0 ? 'hit' : 'downed', target.health > 0 ? shot : target, target.radius);
    return false;
  });
  world.ships = world.ships.filter(({ health }) => health > 0);
}
