import type { Size } from 'gridwright/grid';
import { Area } from './area.ts';
import type { Courses } from './courses.ts';
import type { Enemies } from './enemies.ts';
import type { Outlook } from './outlook.ts';

export const NOBODY = -1;
const ALL = -1;

/**
 * The enemies sorted by tile, so that a tower or a blast looks only at the tiles in its reach. A bit
 * for each tile says whether anybody may be there, so that empty ground costs one test for 32 tiles.
 */
export class Crowd {
  readonly #enemies: Enemies;
  readonly #courses: Courses;
  /** By spot, as `#first` is. */
  readonly #taken: Int32Array;
  /** A linked list for each tile, oldest enemy first. */
  readonly #first: Int32Array;
  /** The spots that the last `sort` marked in `#taken`, and their number or `ALL`. */
  readonly #marked: Int32Array;
  #marks = 0;
  #next = new Int32Array(0);
  #gathered = new Int32Array(0);
  /** The result of the last `#findSpots`. */
  readonly #spots: Int32Array;
  readonly #passing: Area;

  constructor({ width, height }: Size, enemies: Enemies, courses: Courses) {
    this.#enemies = enemies;
    this.#courses = courses;
    this.#taken = new Int32Array(height << (courses.shift - 5));
    this.#first = new Int32Array(height << courses.shift).fill(NOBODY);
    this.#marked = new Int32Array(this.#first.length / 2);
    this.#spots = new Int32Array(width * height);
    this.#passing = new Area(width, height);
  }

  /** The result of the last `gather`, in no particular order. */
  get gathered(): Int32Array {
    return this.#gathered;
  }

  /** Call it after the enemies have moved, and before asking anything. */
  sort(): void {
    const { count } = this.#enemies;
    const { spot } = this.#courses;
    // A swarm leaves too little ground empty to repay marking it.
    const isSwarm = count > this.#first.length / 2;
    this.#clear(isSwarm);
    if (this.#next.length < count) {
      this.#next = new Int32Array(spot.length);
      this.#gathered = new Int32Array(spot.length);
    }
    const first = this.#first;
    const next = this.#next;
    for (let enemy = count - 1; enemy >= 0; enemy--) {
      const own = spot[enemy];
      next[enemy] = first[own];
      first[own] = enemy;
    }
    if (isSwarm) return;
    for (let enemy = 0; enemy < count; enemy++) {
      this.#taken[spot[enemy] >> 5] |= 1 << spot[enemy];
      this.#marked[enemy] = spot[enemy];
    }
    this.#marks = count;
  }

  /** The oldest enemy on a tile. */
  firstOn(x: number, y: number): number {
    return this.#first[(y << this.#courses.shift) | x];
  }

  /** The next oldest enemy on the same tile. */
  after(enemy: number): number {
    return this.#next[enemy];
  }

  /** Of the enemies in an area, the one whose tile has the least way left; then the oldest. */
  foremost(area: Area, outlook: Outlook): number {
    const { x, y, health } = this.#enemies;
    const first = this.#first;
    let best = NOBODY;
    for (let at = 0; at < outlook.length; at += 2) {
      if (best !== NOBODY && outlook[at + 1] > outlook[at - 1]) break;
      for (let enemy = first[outlook[at]]; enemy !== NOBODY; enemy = this.#next[enemy]) {
        const dx = x[enemy] - area.x;
        const dy = y[enemy] - area.y;
        if (dx * dx + dy * dy > area.radius * area.radius || health[enemy] <= 0) continue;
        if (best === NOBODY || enemy < best) best = enemy;
        break;
      }
    }
    return best;
  }

  /** Puts the enemies within `range` of a point into `gathered`, and returns how many they are. */
  gather(x: number, y: number, range: number): number {
    return this.gatherIn(this.#passing.around(x, y, range));
  }

  gatherIn(area: Area): number {
    const spots = this.#findSpots(area);
    if (spots === 0) return 0;
    const { x, y, health } = this.#enemies;
    let found = 0;
    for (let at = 0; at < spots; at++) {
      for (let enemy = this.#first[this.#spots[at]]; enemy !== NOBODY; enemy = this.#next[enemy]) {
        const dx = x[enemy] - area.x;
        const dy = y[enemy] - area.y;
        if (dx * dx + dy * dy <= area.radius * area.radius && health[enemy] > 0) {
          this.#gathered[found++] = enemy;
        }
      }
    }
    return found;
  }

  /** Wipes only the tiles that were marked, so that a few enemies cost little on any map. */
  #clear(isSwarm: boolean): void {
    if (isSwarm || this.#marks === ALL) {
      this.#first.fill(NOBODY);
      this.#taken.fill(isSwarm ? -1 : 0);
    } else {
      for (let at = 0; at < this.#marks; at++) {
        this.#first[this.#marked[at]] = NOBODY;
        this.#taken[this.#marked[at] >> 5] = 0;
      }
    }
    this.#marks = ALL;
  }

  /** Lists the tiles of an area that may have anybody on them, and returns how many they are. */
  #findSpots({ left, right, top, bottom }: Area): number {
    const taken = this.#taken;
    const spots = this.#spots;
    const wordsARow = 1 << (this.#courses.shift - 5);
    let found = 0;
    for (let word = left >> 5; word <= right >> 5; word++) {
      const start = word << 5;
      const columns = (-1 << Math.max(0, left - start)) & (-1 >>> Math.max(0, start + 31 - right));
      const last = bottom * wordsARow + word;
      for (let at = top * wordsARow + word; at <= last; at += wordsARow) {
        for (let bits = taken[at] & columns; bits !== 0; bits &= bits - 1) {
          spots[found++] = (at << 5) + 31 - Math.clz32(bits & -bits);
        }
      }
    }
    return found;
  }
}
