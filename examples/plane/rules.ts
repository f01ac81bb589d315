import { arcadeGame, type Tick } from 'gridwright/arcade';
import { clamp, randomBetween } from 'gridwright/math';
import {
  accelerate,
  type Block,
  type Circle,
  keepWithin,
  type Moving,
  move,
  touches,
} from 'gridwright/physics';

export const FIELD = { x: 0, y: 0, width: 720, height: 480 };
/** How fast the ground goes by. */
export const CRUISE = 170;
export const GROUND = 436;
const SKY = { ...FIELD, y: 30 };
const [GRAVITY, CLIMB] = [760, 280];
/** Things come and go beyond the sides of the widest window. */
const [ENTRY, EXIT] = [1280, -560];
const [HIGHEST, LOWEST] = [55, 390];
/** Those that the bot chooses among. */
const HEIGHTS = Array.from({ length: 16 }, (_, at) => 75 + 20 * at);

export type Flier = Block & Moving;

interface World {
  plane: Flier;
  rivals: (Flier & { livery: number; isDodged: boolean })[];
  stars: (Circle & Moving)[];
  /** The seconds until the next of each. */
  wait: { rival: number; stars: number };
  sent: number;
  gathered: number;
  dodged: number;
  hasCrashed: boolean;
}

export const game = arcadeGame({
  id: 'plane',
  controls: { climb: 'button' },
  start: (): World => ({
    plane: { x: 150, y: 200, vx: 0, vy: -CLIMB / 2, halfWidth: 26, halfHeight: 12 },
    rivals: [],
    stars: [...starsFrom(460, 230, -20), ...starsFrom(880, 200, 25)],
    wait: { rival: 0, stars: 0 },
    ...{ sent: 0, gathered: 0, dodged: 0, hasCrashed: false },
  }),
  tick(world, tick) {
    const { plane } = world;
    const { pressed, seconds, emit } = tick;
    if (pressed('climb')) {
      plane.vy = -CLIMB;
      emit('climb', plane);
    }
    accelerate(plane, { x: 0, y: 1 }, GRAVITY, seconds);
    sendMore(world, tick);
    for (const body of [plane, ...world.rivals, ...world.stars]) move(body, seconds);
    keepWithin(plane, SKY);
    earn(world, tick);

    const isDown = plane.y + plane.halfHeight >= GROUND;
    world.hasCrashed = isDown || world.rivals.some((rival) => touches(rival, plane));
    if (world.hasCrashed) emit('crashed', plane);
  },
  outcome: ({ hasCrashed }) => (hasCrashed ? 'lost' : undefined),
  score: ({ gathered, dodged }) => gathered + dodged,
  summary: ({ gathered, dodged }) => ({ gathered, dodged }),
  bot: (world) => ({ climb: world.plane.y > bestHeight(world) + 22 && world.plane.vy > -170 }),
});

function sendMore(world: World, { random, seconds, time }: Tick): void {
  const { wait } = world;
  wait.rival -= seconds;
  wait.stars -= seconds;
  if (wait.rival <= 0) {
    // Every third makes for the player, so that no height is safe for long.
    const livery = world.sent++ % 3;
    const y = livery === 2 ? world.plane.y : randomBetween(random, HIGHEST, LOWEST);
    world.rivals.push({
      ...{ x: ENTRY, y: clamp(y, HIGHEST, LOWEST), vx: -(250 + 3 * time), vy: 0 },
      ...{ halfWidth: 28, halfHeight: 13, livery, isDodged: false },
    });
    wait.rival = 2.2 / (1 + time / 45);
  }
  if (wait.stars <= 0) {
    const y = randomBetween(random, HIGHEST + 60, LOWEST - 70);
    world.stars.push(...starsFrom(ENTRY, y, randomBetween(random, -25, 25)));
    wait.stars = 2.4;
  }
}

function starsFrom(x: number, y: number, slope: number): World['stars'] {
  return [0, 1, 2].map((at) => ({
    x: x + 60 * at,
    y: y + slope * at,
    vx: -CRUISE,
    vy: 0,
    radius: 20,
  }));
}

function earn(world: World, { emit }: Tick): void {
  const { plane } = world;
  world.stars = world.stars.filter((star) => {
    if (!touches(star, plane)) return star.x > EXIT;
    world.gathered++;
    emit('star', star);
    return false;
  });
  for (const rival of world.rivals) {
    if (rival.isDodged || rival.x + rival.halfWidth >= plane.x - plane.halfWidth) continue;
    rival.isDodged = true;
    world.dodged++;
    emit('dodged', rival);
  }
  world.rivals = world.rivals.filter(({ x }) => x > EXIT);
}

/** Where the bot would fly: near the next star, clear of what comes, and not across its path. */
function bestHeight({ plane, rivals, stars }: World): number {
  const wanted = stars.find(({ x }) => x > plane.x)?.y ?? plane.y;
  function costOf(y: number): number {
    let cost = Math.abs(y - wanted);
    for (const rival of rivals) {
      const due = Math.max(0, (plane.x - rival.x) / rival.vx);
      if (rival.isDodged || due > 1.6) continue;
      const isAcross = due < 0.8 && (rival.y - y) * (rival.y - plane.y) < 0;
      if (isAcross || Math.abs(rival.y - y) < 66) cost += 2000 / (0.2 + due);
    }
    return cost;
  }
  const costs = HEIGHTS.map(costOf);
  return HEIGHTS[costs.indexOf(Math.min(...costs))];
}
