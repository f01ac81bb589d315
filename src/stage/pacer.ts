/** After a stall, a game catches up by this many seconds at most and lets the rest go. */
const MOST_CATCH_UP = 0.25;

/** Turns the uneven time between frames into whole ticks, so that every screen plays one game. */
export class Pacer {
  readonly #hz: number;
  #owed = 0;

  constructor(hz: number) {
    this.#hz = hz;
  }

  /** How far the picture is from the last tick to the next, for drawing in between. */
  get fraction(): number {
    return this.#owed;
  }

  /** How many ticks to run for a frame that took this long. */
  ticksFor(seconds: number, speed = 1): number {
    this.#owed += Math.min(seconds, MOST_CATCH_UP) * this.#hz * speed;
    const ticks = Math.floor(this.#owed);
    this.#owed -= ticks;
    return ticks;
  }
}
