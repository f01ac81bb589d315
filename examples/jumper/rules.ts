import { arcadeGame, cellOf, type Tick, tiledLevels } from 'gridwright/arcade';
import { approach, clamp, distance, type Point } from 'gridwright/math';
import { moveOnTiles, takeTouching, touches } from 'gridwright/physics';
import { bot } from './bot.ts';
import {
  isFooting,
  isHurt,
  LEGEND,
  type Level,
  settle,
  start,
  tilesOf,
  type World,
} from './world.ts';

const RUN = { speed: 520, onGround: 4600, inAir: 3400 };
const [GRAVITY, FASTEST_FALL, JUMP, SPRING] = [3600, 1500, 1400, 2080];
/** Gravity is so many times stronger once a rising jump has been let go. */
const CUT = 2.6;
/** A jump still counts so many seconds after leaving a ledge, or before landing. */
const [LATE, EARLY] = [0.1, 0.12];
/** A mishap costs so many seconds of the timer. */
export const PENALTY = 5;
/** In seconds: of sitting dazed after a mishap, and of cheering at the flag. */
const [DAZE, CHEER] = [0.5, 1];
const UNLOCKING = 110;

const controls = { move: 'stick', jump: 'button' } as const;
type Now = Tick<typeof controls, Level>;

export const game = arcadeGame({
  id: 'jumper',
  ...tiledLevels(LEGEND),
  controls,
  start,
  tick(world, tick) {
    const { hero } = world;
    const { level, input, seconds, emit } = tick;
    // One who still pushes on would run straight into the same mishap.
    if (hero.daze > seconds || input.move.x === 0) hero.daze = approach(hero.daze, 0, seconds);
    for (const spring of world.springs) spring.since += seconds;
    run(world, tick);
    if (world.cheer > 0) {
      world.cheer += seconds;
      return;
    }

    const shown = Math.ceil(world.left);
    world.left = approach(world.left, 0, seconds);
    if (shown <= 10 && Math.ceil(world.left) < shown) emit('hurry');
    gather(world, tick);
    if (isHurt(level, hero)) {
      emit('hurt', hero);
      world.left = approach(world.left, 0, PENALTY);
      Object.assign(hero, settle(level, hero.footing), { daze: DAZE });
    } else if (touches(hero, world.flag)) {
      world.cheer = seconds;
      emit('flag', world.flag);
    }
  },
  outcome: ({ cheer, left }) => (cheer >= CHEER ? 'won' : left <= 0 && !cheer ? 'lost' : undefined),
  score: ({ purse, cheer, left }) => 50 * purse + (cheer > 0 ? 10 * Math.ceil(left) : 0),
  bot,
});

function run(world: World, { level, input, pressed, seconds, emit }: Now): void {
  const { hero } = world;
  const isFree = hero.daze === 0 && world.cheer === 0;
  // A stick that is pushed up or down as well still runs at full speed.
  const way = isFree ? clamp(1.5 * input.move.x, -1, 1) : 0;
  const grip = hero.isOnGround ? RUN.onGround : RUN.inAir;
  hero.vx = approach(hero.vx, way * RUN.speed, grip * seconds);
  if (way !== 0) hero.isLeft = way < 0;

  const isUp = input.move.y < -0.6;
  const isPressed = pressed('jump') || (isUp && !hero.wasUp);
  hero.wasUp = isUp;
  hero.early = isPressed ? EARLY : approach(hero.early, 0, seconds);
  hero.late = hero.isOnGround ? LATE : approach(hero.late, 0, seconds);
  if (isFree && hero.early > 0 && hero.late > 0) {
    Object.assign(hero, { vy: -JUMP, early: 0, late: 0, isSprung: false });
    emit('jump', hero);
  }
  const isCut = hero.vy < 0 && !hero.isSprung && !input.jump && !isUp;
  hero.vy = approach(hero.vy, FASTEST_FALL, GRAVITY * (isCut ? CUT : 1) * seconds);

  const fall = hero.vy;
  const tiles = tilesOf(level, world.locks, isFree && input.move.y > 0.8);
  hero.isOnGround = moveOnTiles(hero, tiles, seconds).down;
  if (!hero.isOnGround) return;
  if (fall > 600) emit('land', hero);
  const cell = cellOf(level, hero);
  noteFooting(hero, level, cell);
}

/** A lock is no footing, as it may be gone by the next mishap. */
function noteFooting(hero: World['hero'], level: Level, cell: Point): void {
  if (isFooting(level, tilesOf(level, []), cell)) hero.footing = cell;
}

function gather(world: World, { level, emit }: Now): void {
  const { hero } = world;
  for (const coin of takeTouching(world.coins, hero)) {
    world.purse++;
    emit('coin', coin);
  }
  for (const key of takeTouching(world.keys, hero)) {
    world.held.push(key.colour);
    emit('key', key);
  }
  // A key opens all the locks of its colour at once.
  const reached = world.locks.find(
    (lock) => world.held.includes(lock.colour) && distance(lock, hero) < UNLOCKING,
  );
  if (reached) {
    const { colour } = reached;
    for (const lock of world.locks) if (lock.colour === colour) emit('unlock', lock);
    world.locks = world.locks.filter((lock) => lock.colour !== colour);
    world.held = world.held.filter((one) => one !== colour);
  }
  const spring = hero.vy >= 0 && world.springs.find((one) => touches(one, hero));
  if (!spring) return;
  spring.since = 0;
  noteFooting(hero, level, cellOf(level, spring));
  Object.assign(hero, { vy: -SPRING, isSprung: true, isOnGround: false, late: 0 });
  emit('spring', spring);
}
