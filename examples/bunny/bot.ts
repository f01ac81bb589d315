import { type Canyon, TILE, waterOf } from './canyon.ts';
import { type Bunny, hop } from './hop.ts';

const TICK = 1 / 60;

/** A copy that has run to the right for some ticks, or until it has come down, with the jump held or not. */
function tryOut(bunny: Bunny, canyon: Canyon, isHeld: boolean, ticks?: number): Bunny {
  const copy = { ...bunny };
  for (let tick = 0; tick < (ticks ?? 300) && copy.y < waterOf(canyon); tick++) {
    hop(copy, canyon, { move: 1, isPressed: false, isHeld }, TICK);
    if (ticks === undefined && copy.aloft === 0) break;
  }
  return copy;
}

/** Jumps at an edge and before a wall, as high as still comes down on rock. */
export function jumpsNow(bunny: Bunny, canyon: Canyon): boolean {
  const lands = (isHeld: boolean) => tryOut(bunny, canyon, isHeld).aloft === 0;
  if (bunny.risen !== null) return lands(true) || !lands(false);
  if (bunny.aloft === 0)
    return tryOut(bunny, canyon, false, 2).aloft > 0 || tryOut(bunny, canyon, false, 10).vx === 0;
  return bunny.feather > 0 && bunny.vy > 0 && bunny.y > waterOf(canyon) - 7 * TILE && !lands(false);
}
