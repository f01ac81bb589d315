import { arcadeGame, type Tick } from 'gridwright/arcade';
import {
  approach,
  atan2,
  clamp,
  distance,
  type Random,
  randomBetween,
  turnBetween,
} from 'gridwright/math';
import { accelerate, capSpeed, drag, launch, SpatialGrid } from 'gridwright/physics';
import { pilot } from './bot.ts';
import {
  drift,
  echoesOf,
  FIELD,
  headingOf,
  type Rock,
  SHOT_SPEED,
  type Ship,
  type World,
} from './space.ts';

const controls = {
  turn: 'axis',
  fire: 'button',
  thrust: 'button',
  aim: 'pointer',
  grip: 'button',
} as const;
type Now = Tick<typeof controls>;

/** Each size of rock, from the smallest. */
export const SIZES = [
  { radius: 13, speed: 85, points: 50 },
  { radius: 25, speed: 60, points: 20 },
  { radius: 44, speed: 38, points: 10 },
];
const HULL = [
  { x: 22, y: 0 },
  { x: 4, y: 9 },
  { x: -15, y: 13 },
  { x: -15, y: -13 },
  { x: 4, y: -9 },
];
const [TURN, THRUST, TOP_SPEED, DRAG, FAR] = [3.8, 340, 300, 0.6, 200];
/** In seconds. */
const [RELOAD, SHOT_LIFE, GRACE, LULL] = [0.24, 0.8, 2, 2];

export const game = arcadeGame({
  id: 'rocks',
  controls,
  start({ random }): World {
    const centre = { x: FIELD.x + FIELD.width / 2, y: FIELD.y + FIELD.height / 2 };
    const ship = { ...centre, vx: 0, vy: 0, angle: -Math.PI / 2, corners: HULL };
    return {
      ship: { ...ship, isBurning: false, reload: 0, grace: 0, shield: 3, isWrecked: false },
      rocks: waveOf(1, random),
      shots: [],
      wave: 1,
      lull: LULL,
      score: 0,
    };
  },
  tick(world, tick) {
    fly(world.ship, tick);
    shoot(world, tick);
    for (const rock of world.rocks) drift(rock, tick.seconds);
    collide(world, tick);
    if (world.rocks.length === 0) awaitWave(world, tick);
  },
  outcome: ({ ship }) => (ship.isWrecked ? 'lost' : undefined),
  score: ({ score }) => score,
  summary: ({ wave }) => ({ wave }),
  bot: pilot,
});

function fly(ship: Ship, { input, seconds, emit }: Now): void {
  // A press on the field turns the ship to it, and flies there if that is far.
  const aim = input.grip ? input.aim : null;
  const wanted = aim ? turnBetween(ship.angle, atan2(aim.y - ship.y, aim.x - ship.x)) : input.turn;
  ship.angle += aim ? clamp(wanted, -TURN * seconds, TURN * seconds) : wanted * TURN * seconds;
  const isDrawn = aim !== null && Math.abs(wanted) < 0.3 && distance(ship, aim) > FAR;
  const burns = input.thrust || isDrawn;
  if (burns && !ship.isBurning) emit('thrust', ship);
  ship.isBurning = burns;
  if (burns) accelerate(ship, headingOf(ship), THRUST, seconds);
  drag(ship, DRAG, seconds);
  capSpeed(ship, TOP_SPEED);
  drift(ship, seconds);
  ship.grace = approach(ship.grace, 0, seconds);
}

function shoot(world: World, { input, pressed, seconds, emit }: Now): void {
  const { ship } = world;
  ship.reload -= seconds;
  // A tap always fires, as a shot that is swallowed feels like a broken key.
  if (pressed('fire') || ((input.fire || input.grip) && ship.reload <= 0)) {
    const [{ angle }, heading] = [ship, headingOf(ship)];
    const nose = { x: ship.x + heading.x * HULL[0].x, y: ship.y + heading.y * HULL[0].x };
    const shot = { ...nose, vx: 0, vy: 0, angle, radius: 5, life: SHOT_LIFE };
    launch(shot, angle, SHOT_SPEED);
    world.shots.push(shot);
    ship.reload = RELOAD;
    emit('shot', shot);
  }
  for (const shot of world.shots) {
    drift(shot, seconds);
    shot.life -= seconds;
  }
}

function collide(world: World, tick: Now): void {
  const { ship } = world;
  const grid = new SpatialGrid(world.rocks);
  const struck = new Set<Rock>();
  const rockAt = (body: Ship | World['shots'][number]) =>
    echoesOf(body)
      .flatMap((echo) => grid.touching(echo))
      .find((rock) => !struck.has(rock));

  world.shots = world.shots.filter((shot) => {
    const rock = rockAt(shot);
    if (!rock) return shot.life > 0;
    struck.add(rock);
    world.score += SIZES[rock.size].points;
    tick.emit('scored', rock, SIZES[rock.size].points);
    return false;
  });

  const rammed = ship.grace === 0 && rockAt(ship);
  if (rammed) {
    struck.add(rammed);
    ship.isWrecked = ship.shield === 0;
    ship.shield = Math.max(0, ship.shield - 1);
    ship.grace = GRACE;
    tick.emit(ship.isWrecked ? 'wrecked' : 'shielded', ship);
  }
  world.rocks = world.rocks.flatMap((rock) =>
    struck.has(rock) ? split(rock, world.wave, tick) : [rock],
  );
}

function split(rock: Rock, wave: number, { random, emit }: Now): Rock[] {
  emit(rock.size > 0 ? 'split' : 'crumbled', rock, rock.radius);
  if (rock.size === 0) return [];
  const angle = randomBetween(random, 0, 2 * Math.PI);
  return [angle, angle + randomBetween(random, 2, 4)].map((way) =>
    rockOf({ x: rock.x, y: rock.y, size: rock.size - 1 }, way, wave, random),
  );
}

function awaitWave(world: World, { random, seconds, emit }: Now): void {
  if (world.lull === LULL) emit('cleared', world.ship);
  world.lull -= seconds;
  if (world.lull > 0) return;
  world.lull = LULL;
  world.wave++;
  world.rocks = waveOf(world.wave, random);
  // The ship may be at an edge, just where they come in.
  world.ship.grace = GRACE;
  emit('wave');
}

/** Large rocks, on the upright edge and the level one by turns. */
function waveOf(wave: number, random: Random): Rock[] {
  return Array.from({ length: 2 + wave }, (_, at) => {
    const along = randomBetween(random, 0, 1);
    const x = FIELD.x + (at % 2) * along * FIELD.width;
    const y = FIELD.y + (1 - (at % 2)) * along * FIELD.height;
    // Aslant, so that none creeps along an edge, half out of sight.
    const angle = (at * Math.PI) / 2 + randomBetween(random, 0.35, 1.2);
    return rockOf({ x, y, size: SIZES.length - 1 }, angle, wave, random);
  });
}

function rockOf(
  place: Pick<Rock, 'x' | 'y' | 'size'>,
  angle: number,
  wave: number,
  random: Random,
): Rock {
  const { radius, speed } = SIZES[place.size];
  const rock = { ...place, radius, vx: 0, vy: 0, spin: randomBetween(random, -1, 1) };
  launch(rock, angle, speed * (0.8 + wave / 5) * randomBetween(random, 0.75, 1.25));
  return rock;
}
