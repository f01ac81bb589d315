import { NO_WAY } from 'gridwright/grid';
import type { Enemies } from './enemies.ts';

export const NOBODY = -1;

/** The enemies sorted by tile, so that a tower or a blast looks only at the tiles in its reach. */
export class Crowd {
  readonly #width: number;
  readonly #height: number;
  readonly #enemies: Enemies;
  /** A linked list for each tile, oldest enemy first. */
  readonly #first: Int32Array;
  #next = new Int32Array(0);
  #gathered = new Int32Array(0);

  constructor(width: number, height: number, enemies: Enemies) {
    this.#width = width;
    this.#height = height;
    this.#enemies = enemies;
    this.#first = new Int32Array(width * height).fill(NOBODY);
  }

  /** The result of the last `gather`, in no particular order. */
  get gathered(): Int32Array {
    return this.#gathered;
  }

  /** Call it after the enemies have moved, and before asking anything. */
  sort(): void {
    const { x, y, count } = this.#enemies;
    if (this.#next.length < count) {
      this.#next = new Int32Array(x.length);
      this.#gathered = new Int32Array(x.length);
    }
    const first = this.#first.fill(NOBODY);
    const next = this.#next;
    const width = this.#width;
    for (let enemy = count - 1; enemy >= 0; enemy--) {
      const cell = (y[enemy] | 0) * width + (x[enemy] | 0);
      next[enemy] = first[cell];
      first[cell] = enemy;
    }
  }

  /** The oldest enemy on a tile. */
  firstOn(cell: number): number {
    return this.#first[cell];
  }

  /** The next oldest enemy on the same tile. */
  after(enemy: number): number {
    return this.#next[enemy];
  }

  /** Of the enemies within `range`, the one whose tile has the least way left; then the oldest. */
  foremost(centreX: number, centreY: number, range: number, wayLeft: Int32Array): number {
    const { x, y, health } = this.#enemies;
    const first = this.#first;
    const next = this.#next;
    const left = Math.max(0, (centreX - range) | 0);
    const right = Math.min(this.#width - 1, (centreX + range) | 0);
    const bottom = Math.min(this.#height - 1, (centreY + range) | 0);
    let best = NOBODY;
    let bestWay = NO_WAY;

    for (let row = Math.max(0, (centreY - range) | 0); row <= bottom; row++) {
      const rowStart = row * this.#width;
      for (let cell = rowStart + left; cell <= rowStart + right; cell++) {
        if (first[cell] === NOBODY || wayLeft[cell] > bestWay) continue;
        for (let enemy = first[cell]; enemy !== NOBODY; enemy = next[enemy]) {
          const dx = x[enemy] - centreX;
          const dy = y[enemy] - centreY;
          if (dx * dx + dy * dy > range * range || health[enemy] <= 0) continue;
          if (wayLeft[cell] < bestWay || enemy < best) {
            best = enemy;
            bestWay = wayLeft[cell];
          }
          break;
        }
      }
    }
    return best;
  }

  /** Puts the enemies within `range` into `gathered`, and returns how many they are. */
  gather(centreX: number, centreY: number, range: number): number {
    const { x, y, health, count } = this.#enemies;
    const left = Math.max(0, (centreX - range) | 0);
    const right = Math.min(this.#width - 1, (centreX + range) | 0);
    const bottom = Math.min(this.#height - 1, (centreY + range) | 0);
    const top = Math.max(0, (centreY - range) | 0);
    const gathered = this.#gathered;
    let found = 0;

    // A long range over a thin field has more tiles to look at than there are enemies.
    if (count < (right - left + 1) * (bottom - top + 1)) {
      for (let enemy = 0; enemy < count; enemy++) {
        const dx = x[enemy] - centreX;
        const dy = y[enemy] - centreY;
        if (dx * dx + dy * dy <= range * range && health[enemy] > 0) gathered[found++] = enemy;
      }
      return found;
    }
    for (let row = top; row <= bottom; row++) {
      const rowStart = row * this.#width;
      for (let cell = rowStart + left; cell <= rowStart + right; cell++) {
        for (let enemy = this.#first[cell]; enemy !== NOBODY; enemy = this.#next[enemy]) {
          const dx = x[enemy] - centreX;
          const dy = y[enemy] - centreY;
          if (dx * dx + dy * dy <= range * range && health[enemy] > 0) gathered[found++] = enemy;
        }
      }
    }
    return found;
  }
}
