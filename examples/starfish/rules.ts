import { arcadeGame, type Tick } from 'gridwright/arcade';
import { arrive, blend, seek, steer } from 'gridwright/behaviour';
import { flowField } from 'gridwright/grid';
import { approach, atan2, clamp, distance, length, turnBetween } from 'gridwright/math';
import * as physics from 'gridwright/physics';
import { middleOf, placesOf, SEAS, type Sea, seaSchema, TILE, tileOf, watersOf } from './seas.ts';

const TURTLE = { thrust: 720, speed: 250, drag: 2.2 };
const PATROL = { speed: 90, acceleration: 160 };
const HUNT = { speed: 185, acceleration: 260 };
const [SIGHT, TERRITORY, BEAT, READING] = [230, 480, 170, 135];
/** After a bite the sharks leave the turtle alone for so many seconds. */
const TRUCE = 3;

export type World = ReturnType<typeof start>;
type Swimmer = World['turtle'];

function start({ level }: { level: Sea }) {
  const circles = (mark: string, radius: number) =>
    placesOf(level, mark).map(({ x, y }) => ({ x, y, radius }));
  const still = { vx: 0, vy: 0, angle: 0 };
  const { rows } = level;
  return {
    sea: { x: 0, y: 0, width: rows[0].length * TILE, height: rows.length * TILE },
    turtle: { ...circles('T', 24)[0], ...still },
    sharks: circles('S', 24).map((home) => ({ ...home, ...still, home, side: 1, hunts: false })),
    starfish: circles('*', 26),
    rocks: circles('#', 52),
    weeds: circles('w', 30),
    signs: placesOf(level, '12345'),
    found: 0,
    lives: 3,
    truce: 0,
  };
}

export const game = arcadeGame({
  id: 'starfish',
  levels: SEAS,
  levelSchema: seaSchema,
  controls: { move: 'stick' },
  start,
  tick(world, tick) {
    const { turtle } = world;
    const { input, seconds, emit } = tick;
    world.truce = approach(world.truce, 0, seconds);
    physics.accelerate(turtle, input.move, TURTLE.thrust, seconds);
    physics.drag(turtle, TURTLE.drag, seconds);
    physics.capSpeed(turtle, TURTLE.speed);
    if (swim(world, turtle, seconds) > 90) emit('bumped', turtle);

    for (const one of physics.takeTouching(world.starfish, turtle)) {
      world.found++;
      emit('found', one);
    }
    for (const shark of world.sharks) prowl(world, shark, tick);
  },
  outcome: ({ starfish, lives }) =>
    starfish.length === 0 ? 'won' : lives <= 0 ? 'lost' : undefined,
  score({ found, starfish, lives }, { time }) {
    const bonus = 100 * lives + Math.max(0, Math.round(900 - 5 * time));
    return 100 * found + (starfish.length === 0 ? bonus : 0);
  },
  bot({ turtle, starfish, sharks }, { level }) {
    const here = tileOf(turtle);
    const next = middleOf(
      flowField(watersOf(level), starfish.map(tileOf)).next(here.x, here.y) ?? here,
    );
    const near = sharks.filter((one) => one.hunts && distance(one, turtle) < 140);
    const move = blend(
      [arrive(turtle, next, 50), 1],
      ...near.map((shark) => [arrive(shark, turtle, 50), 1] as const),
    );
    // Eight ways only, as with keys, which keeps a replay short.
    const key = (part: number) => Math.round(clamp(1.3 * part, -1, 1));
    return { move: { x: key(move.x), y: key(move.y) } };
  },
});

export const signNear = ({ signs, turtle }: World) =>
  signs.find((sign) => distance(sign, turtle) < READING);

export const isHidden = ({ weeds, turtle }: World) =>
  weeds.some((weed) => physics.touches(weed, turtle));

/** Moves a body among the rocks, and turns it to its course. Gives the speed at which it hit one. */
function swim({ rocks, sea }: World, body: Swimmer, seconds: number): number {
  let blow = 0;
  physics.move(body, seconds);
  for (const rock of rocks) {
    const normal = physics.pushOut(body, rock)?.normal;
    if (!normal) continue;
    blow = Math.max(blow, -body.vx * normal.x - body.vy * normal.y);
    physics.bounce(body, normal, 0);
  }
  physics.keepWithin(body, sea);
  const turn = turnBetween(body.angle, atan2(body.vy, body.vx));
  if (length(body.vx, body.vy) > 20) body.angle += turn * 10 * seconds;
  return blow;
}

function prowl(
  world: World,
  shark: World['sharks'][number],
  { seconds, emit }: Pick<Tick, 'seconds' | 'emit'>,
): void {
  const { turtle } = world;
  const isPrey = world.truce === 0 && !isHidden(world);
  const isNear = distance(shark, turtle) < (shark.hunts ? 1.4 : 1) * SIGHT;
  const hunts = isPrey && isNear && distance(shark.home, turtle) < TERRITORY;
  if (hunts && !shark.hunts) emit('spotted', shark);
  shark.hunts = hunts;

  const post = { x: shark.home.x + shark.side * BEAT, y: shark.home.y };
  if (distance(shark, post) < 40) shark.side *= -1;
  steer(shark, seek(shark, hunts ? turtle : post), hunts ? HUNT : PATROL, seconds);
  swim(world, shark, seconds);
  if (!isPrey || !physics.touches(shark, turtle)) return;
  world.lives--;
  world.truce = TRUCE;
  physics.launch(turtle, shark.angle, TURTLE.speed);
  emit('bitten', turtle);
}
