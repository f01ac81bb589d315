import { arcadeGame } from 'gridwright/arcade';
import { approach, distance } from 'gridwright/math';
import { takeTouching } from 'gridwright/physics';
import { jumpsNow } from './bot.ts';
import { type Canyon, canyonSchema, placesOf, readCanyons, TILE, waterOf } from './canyon.ts';
import { type Bunny, bunnyAt, hop } from './hop.ts';

export const FEATHER_SECONDS = 9;
/** After a splash, the seconds under water and then those of standing still. */
export const [SUNK, DAZED] = [0.7, 0.8];

function start({ level }: { level: Canyon }) {
  const [{ x, y }] = placesOf(level, 'S');
  return {
    bunny: bunnyAt({ x, y }),
    /** Where it comes back after a splash. */
    safe: { x, y },
    coins: placesOf(level, 'o'),
    feathers: placesOf(level, 'f'),
    goal: placesOf(level, 'G')[0],
    runsByItself: false,
    wait: 0,
    gathered: 0,
    lives: 3,
  };
}
export type World = ReturnType<typeof start>;

const isHome = ({ bunny, goal }: World) => distance(bunny, goal) < TILE;

export const game = arcadeGame({
  id: 'bunny',
  levels: readCanyons,
  levelSchema: canyonSchema,
  /** `tap` is a finger or the mouse, which can only jump. */
  controls: { move: 'axis', jump: 'button', tap: 'button' },
  start,
  tick(world, { level, input, pressed, seconds, emit }) {
    world.runsByItself = input.move === 0 && (world.runsByItself || pressed('tap'));
    if (world.wait > 0) {
      const wasSunk = world.wait > DAZED;
      world.wait = approach(world.wait, 0, seconds);
      if (wasSunk && world.wait <= DAZED) world.bunny = bunnyAt(world.safe);
      return;
    }
    const { bunny } = world;
    const wasAloft = bunny.aloft > 0.2;
    const wish = {
      move: world.runsByItself ? Number(bunny.x < world.goal.x) : input.move,
      isPressed: pressed('jump') || pressed('tap'),
      isHeld: input.jump || input.tap,
    };
    if (hop(bunny, level, wish, seconds))
      emit(wasAloft && bunny.feather > 0 ? 'flap' : 'jump', bunny);
    if (bunny.aloft === 0 && wasAloft) emit('land', bunny);
    if (bunny.aloft === 0) world.safe = ledgeUnder(bunny, level);

    for (const coin of takeTouching(world.coins, bunny)) {
      world.gathered++;
      emit('coin', coin);
    }
    for (const feather of takeTouching(world.feathers, bunny)) {
      bunny.feather = FEATHER_SECONDS;
      emit('feather', feather);
    }
    if (bunny.y < waterOf(level) + TILE / 2) return;
    emit('splash', { x: bunny.x, y: waterOf(level) });
    world.lives--;
    world.wait = SUNK + DAZED;
    // The gap that it fell into may need one.
    world.feathers = placesOf(level, 'f');
  },
  outcome: (world) => (world.lives <= 0 ? 'lost' : isHome(world) ? 'won' : undefined),
  score: (world) => 100 * world.gathered + (isHome(world) ? 500 * world.lives : 0),
  summary: ({ gathered, lives }) => ({ coins: gathered, lives }),
  bot: ({ bunny }, { level }) => ({ move: 1, jump: jumpsNow(bunny, level) }),
});

/** The left end of the rock that it stands on, which leaves room for a run-up. */
function ledgeUnder({ x, y, halfWidth }: Bunny, rows: Canyon) {
  const row = Math.floor(y / TILE);
  const isLedge = (column: number) => rows[row + 1][column] === '#' && rows[row][column] !== '#';
  let column = Math.floor((x + halfWidth - 0.001) / TILE);
  while (isLedge(column - 1)) column--;
  return { x: (column + 0.5) * TILE, y };
}
