import {
  allOf,
  arrive,
  type Behaviour,
  blend,
  canSee,
  chooseTarget,
  firstOf,
  flee,
  flock,
  InfluenceMap,
  keepFormation,
  seek,
} from 'gridwright/behaviour';
import { distance, type Point } from 'gridwright/math';
import { type Hull, KINDS, preyOf, type Ship, SKY, type World } from './ships.ts';

const SIGHT = { range: 190 };
const WEAK = 0.3;
const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** What a ship knows in a tick, and what it decides. */
interface Cockpit {
  readonly ship: Ship;
  readonly world: World;
  readonly foes: readonly Ship[];
  readonly mates: readonly Ship[];
  course: Point;
  target?: Hull;
}

function isWeak({ ship }: Cockpit): boolean {
  const share = ship.health / KINDS[ship.kind].health;
  ship.isFleeing = share < (ship.isFleeing ? 1 : WEAK);
  return ship.isFleeing;
}

/** Home to be mended, and round whatever foes are in the way. */
function retreat(cockpit: Cockpit): 'running' {
  const { ship, world, foes } = cockpit;
  const danger = new InfluenceMap(SKY, 40);
  for (const foe of foes) danger.add(foe, KINDS[foe.kind].damage, SIGHT.range);
  const safest = chooseTarget(
    DIRECTIONS,
    ({ x, y }) => -danger.at({ x: ship.x + 60 * x, y: ship.y + 60 * y }),
  );
  const home = arrive(ship, world.factories[ship.side], 80);
  cockpit.course = safest && foes.length > 0 ? blend([home, 1], [safest, 0.6]) : home;
  return 'running';
}

function findsFoe(cockpit: Cockpit): boolean {
  const { ship, foes } = cockpit;
  cockpit.target = chooseTarget(
    foes,
    ({ kind }) => Number(kind === preyOf(ship.kind)),
    (foe) => -distance(ship, foe),
  );
  return cockpit.target !== undefined;
}

function findsFactory(cockpit: Cockpit): boolean {
  const factory = cockpit.world.factories[1 - cockpit.ship.side];
  cockpit.target = canSee(cockpit.ship, factory, SIGHT) ? factory : undefined;
  return cockpit.target !== undefined;
}

/** It closes in, and then circles within range. */
function attack(cockpit: Cockpit): 'running' {
  const { ship, target = ship } = cockpit;
  const ahead = seek(ship, target);
  const gap = distance(ship, target) - target.radius - 0.7 * KINDS[ship.kind].range;
  cockpit.course =
    gap > 0 ? ahead : blend([{ x: -ahead.y, y: ahead.x }, 0.6], [flee(ship, target), -gap / 30]);
  return 'running';
}

/** Gunboats fly in a wedge behind the eldest of them. */
function followsLeader(cockpit: Cockpit): boolean {
  const { ship, mates } = cockpit;
  const wing = mates.filter(({ kind, isFleeing }) => kind === ship.kind && !isFleeing);
  const rank = wing.indexOf(ship);
  if (KINDS[ship.kind].name !== 'gunboat' || rank < 1) return false;
  const row = Math.ceil(rank / 2);
  cockpit.course = keepFormation(
    ship,
    wing[0],
    { x: -20 * row, y: (rank % 2 ? 44 : -44) * row },
    20,
  );
  return true;
}

function advance(cockpit: Cockpit): 'running' {
  cockpit.course = seek(cockpit.ship, cockpit.world.factories[1 - cockpit.ship.side]);
  return 'running';
}

const decide: Behaviour<Cockpit> = firstOf(
  allOf(isWeak, retreat),
  allOf(firstOf(findsFoe, findsFactory), attack),
  followsLeader,
  advance,
);

/** Where a ship wants to fly, and what it wants to shoot. */
export function pilot(ship: Ship, world: World): Pick<Cockpit, 'course' | 'target'> {
  const seen = world.ships.filter((other) => canSee(ship, other, SIGHT));
  const mates = seen.filter(({ side }) => side === ship.side);
  const cockpit: Cockpit = {
    ship,
    world,
    mates,
    foes: seen.filter(({ side }) => side !== ship.side),
    course: { x: 0, y: 0 },
  };
  decide(cockpit);
  const near = mates.filter((mate) => distance(ship, mate) < 90);
  return {
    course: blend([cockpit.course, 1], [flock(ship, near, 3.2 * ship.radius), 0.6]),
    target: cockpit.target,
  };
}
