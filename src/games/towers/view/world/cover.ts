import { type Box, clamp } from 'gridwright/math';

/** Points are kept on a grid of this many to a tile. */
const GRAIN = 2;
const SEE_THROUGH = 0.62;
const FADE_A_SECOND = 3;

/** Fades whatever tall thing hides an enemy or the pointer's tile. */
export class Cover {
  /** For each point that should be seen, the foot of the hindmost thing that it belongs to. */
  readonly #wanted = new Map<number, number>();
  readonly #alphas = new WeakMap<object, number>();

  /** Starts a frame. */
  clear(): void {
    this.#wanted.clear();
  }

  /** Asks that a point be seen, of something that stands at `footY`. */
  keepInSight(x: number, y: number, footY: number): void {
    const key = keyOf(Math.floor(x * GRAIN), Math.floor(y * GRAIN));
    this.#wanted.set(key, Math.min(footY, this.#wanted.get(key) ?? footY));
  }

  /** How opaque to draw a thing that stands at (x, y), with a picture of this box and scale. */
  alphaOf(thing: object, x: number, y: number, box: Box, scale: number, seconds: number): number {
    const alpha = this.#alphas.get(thing) ?? 1;
    const step = FADE_A_SECOND * seconds * (this.#hides(x, y, box, scale) ? -1 : 1);
    const next = clamp(alpha + step, SEE_THROUGH, 1);
    if (next !== alpha) this.#alphas.set(thing, next);
    return next;
  }

  /** Only a picture's solid middle counts, not its flags and tips. */
  #hides(x: number, y: number, box: Box, scale: number): boolean {
    if (this.#wanted.size === 0) return false;
    const reach = 0.22 * box.width * scale;
    const top = Math.round((y + 0.8 * box.y * scale) * GRAIN);
    for (let row = top; row < y * GRAIN; row++) {
      for (
        let column = Math.round((x - reach) * GRAIN);
        column < Math.round((x + reach) * GRAIN);
        column++
      ) {
        if ((this.#wanted.get(keyOf(column, row)) ?? y) < y - 0.3) return true;
      }
    }
    return false;
  }
}

function keyOf(column: number, row: number): number {
  return row * 4096 + column;
}
