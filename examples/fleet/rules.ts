import { arcadeGame, type Controls, type Tick } from 'gridwright/arcade';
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
const EDGE = 5;
/** The seconds for a squad at first. They have halved after `HASTE`. */
const [BUILDING, HASTE] = [4, 150];
const [SHOT_SPEED, MOST_SHIPS, RUN] = [330, 30, 12];

const rivalSchema = z.object({
  /** How fast it builds, as a share of the player's pace. */
  pace: z.number().check(z.gt(0), z.lte(10)),
  /** How often it turns to what beats the player's fleet, and not just anything. */
  cunning: z.number(),
});

export const game = arcadeGame({
  id: 'fleet',
  levels: {
    cadet: { pace: 1, cunning: 0.3 },
    captain: { pace: 1.4, cunning: 0.3 },
    admiral: { pace: 1.7, cunning: 0.3 },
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
    run: { kind: 0, left: 0 },
    nextId: 2,
  }),
  tick(world, tick) {
    const { level, input, pressed, seconds, time, emit } = tick;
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
    if (world.factories[RED].squads >= 1) rival(world, tick);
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
    const newest = world.ships.findLast(({ side }) => side === RED);
    if (world.factories[BLUE].squads < 1 || !newest) return {};
    // More of the newest kind are sure to follow.
    const threat = (kind: number) =>
      squadsOf(world, RED, kind) +
      (kind === newest.kind ? 3 : 0) -
      squadsOf(world, BLUE, hunterOf(kind));
    return { build: answerTo(threat) };
  },
});

/** It builds one kind for a while, which is what makes watching it pay. */
function rival(world: World, tick: Tick<Controls, z.infer<typeof rivalSchema>>): void {
  const { level, random } = tick;
  if (world.run.left === 0) {
    const isCunning = randomFraction(random) < level.cunning;
    world.run = {
      kind: isCunning
        ? answerTo((kind) => squadsOf(world, BLUE, kind))
        : randomBelow(random, KINDS.length),
      left: RUN,
    };
  }
  if (build(world, RED, world.run.kind, tick)) world.run.left--;
}

function answerTo(threat: (kind: number) => number): number {
  return hunterOf(chooseTarget([...KINDS.keys()], threat) ?? 0);
}

function squadsOf({ ships }: World, side: number, kind: number): number {
  const own = ships.filter((ship) => ship.side === side && ship.kind === kind);
  return own.reduce((sum, { health }) => sum + health, 0) / KINDS[kind].health / KINDS[kind].squad;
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
