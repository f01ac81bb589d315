import type { Soldier } from './state.ts';

/** For one tick: the soldier that each enemy hits back at. A `Map` would make garbage in each. */
export class Duels {
  /** For each enemy, 1 more than its place in `#soldiers`, or 0. */
  #places = new Int32Array(0);
  readonly #soldiers: Soldier[] = [];
  /** Not known before the first tick. */
  #count = -1;

  /** Then nobody is held up. */
  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /** Starts a tick with so many enemies. */
  clear(enemies: number): void {
    if (this.#places.length < enemies) this.#places = new Int32Array(enemies + (enemies >> 1));
    else if (this.#count > 0) this.#places.fill(0);
    this.#count = 0;
  }

  has(enemy: number): boolean {
    return this.#places[enemy] > 0;
  }

  isBetween(enemy: number, soldier: Soldier): boolean {
    return this.has(enemy) && this.#soldiers[this.#places[enemy] - 1] === soldier;
  }

  begin(enemy: number, soldier: Soldier): void {
    this.#soldiers[this.#count++] = soldier;
    this.#places[enemy] = this.#count;
  }
}
