import { arcadeGame } from 'gridwright/arcade';
import { findPath, flowField, Grid, growMaze } from 'gridwright/grid';
import { approach, distance, type Point, type Random } from 'gridwright/math';
import * as z from 'zod/mini';
import {
  along,
  CELL,
  EVERY_WAY,
  gridOf,
  isMidRoom,
  isOpen,
  placeOf,
  planOf,
  roomOf,
  WAYS,
  type Way,
  wayTo,
} from './paths.ts';

export const ROOMS = { width: 9, height: 7 };
/** In units a second. Both walk a whole unit at a time, and so never miss the middle of a room. */
const RUN = 210;
const nightSchema = z.object({
  ghostSpeed: z.number().check(z.gt(0), z.lte(1000)),
  light: z.uint32(),
});
const NIGHTS = {
  dusk: { ghostSpeed: 70, light: 0xffffff },
  night: { ghostSpeed: 90, light: 0xbcc8f4 },
  midnight: { ghostSpeed: 110, light: 0x9d9be0 },
};
/** A turn still counts so many units after its room. */
const LATE = 26;
const [REACH, NAP] = [26, 6];
/** A flow field counts ten to a cell. */
const UNIT = CELL / 10;
const LAIRS = [
  { x: 17, y: 1 },
  { x: 1, y: 13 },
];
const LANTERNS = [{ x: 1, y: 1 }, { x: 17, y: 13 }, ...LAIRS];

export type World = ReturnType<typeof start>;
type Walker = World['mouse'];

function start({ random }: { random: Random }) {
  const walker = (cell: Point) => ({ ...placeOf(cell), way: null as Way | null, stride: 0 });
  const mouse = walker({ x: 9, y: 7 });
  const rooms = Array.from({ length: ROOMS.width * ROOMS.height }, (_, at) =>
    placeOf({ x: 2 * (at % ROOMS.width) + 1, y: 2 * Math.floor(at / ROOMS.width) + 1 }),
  );
  return {
    plan: planOf(growMaze(ROOMS, random)),
    mouse,
    ghost: walker(LAIRS[0]),
    /** The ways last asked for. They are kept when the stick is let go, so a turn may be asked for early. */
    wishes: [] as Way[],
    coins: rooms,
    lanterns: LANTERNS.map(placeOf),
    nap: 2,
    lives: 3,
  };
}

export const game = arcadeGame({
  id: 'maze',
  levels: NIGHTS,
  levelSchema: nightSchema,
  controls: { move: 'stick' },
  start,
  tick(world, { level, input, seconds, emit }) {
    const { mouse, ghost, plan } = world;
    heed(world, input.move);
    walk(mouse, RUN * seconds, () => turnOf(world));
    const isLeft = (event: string) => (thing: Point) => {
      if (distance(thing, mouse) >= REACH) return true;
      emit(event, thing);
      return false;
    };
    const lanterns = world.lanterns.filter(isLeft('lit'));
    if (lanterns.length < world.lanterns.length) world.nap = NAP;
    world.lanterns = lanterns;
    world.coins = world.coins.filter(isLeft('coin'));

    if (world.nap > 0) {
      world.nap = approach(world.nap, 0, seconds);
      if (world.nap === 0) emit('woken', ghost);
      return;
    }
    walk(ghost, level.ghostSpeed * seconds, () => {
      const [here, next] = findPath(gridOf(plan), roomOf(ghost), roomOf(mouse))?.cells ?? [];
      return next ? wayTo(here, next) : wayTo(ghost, mouse);
    });
    if (distance(ghost, mouse) >= REACH) return;
    emit('caught', mouse);
    world.lives--;
    world.nap = NAP / 2;
    const [lair] = LAIRS.map(placeOf).sort((a, b) => distance(b, mouse) - distance(a, mouse));
    if (world.lives > 0) Object.assign(ghost, lair);
  },
  outcome: ({ coins, lives }) => (coins.length === 0 ? 'won' : lives <= 0 ? 'lost' : undefined),
  score({ coins, lives }, { time }) {
    const bonus = 200 * lives + Math.max(0, Math.round(600 - 4 * time));
    return 10 * (ROOMS.width * ROOMS.height - coins.length) + (coins.length === 0 ? bonus : 0);
  },
  bot(world, { level }) {
    const { mouse, wishes } = world;
    const isAtRoom = distance(mouse, placeOf(roomOf(mouse))) < 4;
    const way = isAtRoom ? botWay(world, level.ghostSpeed) : wishes.at(0);
    return way ? { move: WAYS[way] } : {};
  },
});

/** Notes the ways asked for. The mouse turns round at once, also for a turning that it has only just missed. */
function heed(world: World, stick: Point): void {
  const { mouse, plan } = world;
  const most = Math.max(Math.abs(stick.x), Math.abs(stick.y));
  if (most === 0) return;
  const wishes = EVERY_WAY.filter((way) => along(way, stick) > 0.6 * most);
  const fresh = wishes.filter((way) => !world.wishes.includes(way));
  world.wishes = wishes;
  const { way } = mouse;
  if (!way) return;
  const room = roomOf(mouse);
  const past = along(way, mouse) - along(way, placeOf(room));
  const isMissed = (wish: Way) =>
    wish !== way && past > 0 && past <= LATE && isOpen(plan, room, wish);
  const back = EVERY_WAY.find((other) => along(way, WAYS[other]) < 0) ?? way;
  if (fresh.some((wish) => wish === back || isMissed(wish))) mouse.way = back;
}

/** Of two ways asked for, the one that turns comes first. With none open, the mouse runs on. */
function turnOf({ mouse, wishes, plan }: World): Way | undefined {
  const { way } = mouse;
  const turns = wishes.filter((wish) => way && along(way, WAYS[wish]) === 0);
  return [...turns, ...wishes, ...(way ? [way] : [])].find((one) =>
    isOpen(plan, roomOf(mouse), one),
  );
}

function walk(walker: Walker, units: number, choose: () => Way | undefined): void {
  for (walker.stride += units; walker.stride >= 1; walker.stride--) {
    if (isMidRoom(walker)) walker.way = choose() ?? null;
    if (!walker.way) continue;
    walker.x += WAYS[walker.way].x;
    walker.y += WAYS[walker.way].y;
  }
}

/** To the nearest coin that it can reach before the ghost, or else as far from the ghost as it can get. */
function botWay({ plan, mouse, ghost, coins, nap }: World, ghostSpeed: number): Way | undefined {
  const [maze, here] = [gridOf(plan), roomOf(mouse)];
  const [mine, its] = [here, roomOf(ghost)].map((room) => flowField(maze, [room]));
  const lead = (x: number, y: number) =>
    nap + (UNIT * (its.distance(x, y) - 20)) / ghostSpeed - (UNIT * mine.distance(x, y)) / RUN;
  const safe = Grid.from(
    maze.width,
    maze.height,
    (x, y) => mine.distance(x, y) === 0 || lead(x, y) > 0,
  );
  const room = (way: Way) => its.distance(here.x + WAYS[way].x, here.y + WAYS[way].y);
  const next = flowField(safe, coins.map(roomOf)).next(here.x, here.y);
  if (next) return wayTo(here, next);
  return EVERY_WAY.filter((way) => isOpen(plan, here, way)).sort((a, b) => room(b) - room(a))[0];
}
