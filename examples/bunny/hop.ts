import { approach } from 'gridwright/math';
import { moveOnTiles } from 'gridwright/physics';
import { type Canyon, tilesOf } from './canyon.ts';

const [RUN, GRIP, RISE, GRAVITY, FALL] = [260, 2400, 420, 2200, 800];
/** In seconds: a jump rises for as long as it is held, within these. */
const JUMP = { least: 0.1, most: 0.3 };
/** A press counts so many seconds before a landing, or after an edge. */
const LENIENCE = 0.1;

export const bunnyAt = ({ x, y }: { x: number; y: number }) => ({
  x,
  y,
  vx: 0,
  vy: 0,
  halfWidth: 13,
  halfHeight: 19,
  facing: 1,
  /** The seconds for which it has risen, while it does. */
  risen: null as number | null,
  /** The seconds since it stood, and since a jump was asked for. */
  aloft: 0,
  asked: 1,
  /** The seconds for which it may still jump in mid-air. */
  feather: 0,
});
export type Bunny = ReturnType<typeof bunnyAt>;

interface Wish {
  readonly move: number;
  readonly isPressed: boolean;
  readonly isHeld: boolean;
}

/** Runs and jumps for a tick, and says whether a jump has begun. */
export function hop(
  bunny: Bunny,
  canyon: Canyon,
  { move, isPressed, isHeld }: Wish,
  seconds: number,
): boolean {
  bunny.vx = approach(bunny.vx, move * RUN, GRIP * seconds);
  bunny.facing = Math.sign(move) || bunny.facing;
  bunny.feather = approach(bunny.feather, 0, seconds);
  bunny.asked = isPressed ? 0 : bunny.asked + seconds;

  const jumps = bunny.asked < LENIENCE && (bunny.aloft < LENIENCE || bunny.feather > 0);
  if (jumps) Object.assign(bunny, { risen: 0, asked: 1, aloft: 1 });
  if (bunny.risen !== null && bunny.risen + seconds / 2 < (isHeld ? JUMP.most : JUMP.least)) {
    bunny.risen += seconds;
    bunny.vy = -RISE;
  } else {
    bunny.risen = null;
    bunny.vy = approach(bunny.vy, FALL, GRAVITY * seconds);
  }

  const { up, down } = moveOnTiles(bunny, tilesOf(canyon), seconds);
  bunny.y = Math.max(bunny.y, bunny.halfHeight);
  bunny.aloft = down ? 0 : bunny.aloft + seconds;
  if (up) bunny.risen = null;
  return jumps;
}
