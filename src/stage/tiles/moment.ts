import type { PlacedTile } from '../../formats/index.ts';

/** A time at which a map is painted. It learns how long the tiles painted at it stay as they are. */
export class Moment {
  readonly #milliseconds: number;
  #from = -Infinity;
  #until = Infinity;

  constructor(seconds: number) {
    this.#milliseconds = 1000 * seconds;
  }

  /** The id of the tile that an animated one shows now. */
  frameOf({ id, animation }: Pick<PlacedTile, 'id' | 'animation'>): number {
    const cycle = animation.reduce((sum, { duration }) => sum + duration, 0);
    if (cycle === 0) return animation[0]?.id ?? id;
    let start = Math.floor(this.#milliseconds / cycle) * cycle;
    for (const frame of animation) {
      if (start + frame.duration > this.#milliseconds) {
        this.#from = Math.max(this.#from, start);
        this.#until = Math.min(this.#until, start + frame.duration);
        return frame.id;
      }
      start += frame.duration;
    }
    return id;
  }

  /** Whether each tile that was asked about shows the same frame at another time. */
  lastsTo(seconds: number): boolean {
    return 1000 * seconds >= this.#from && 1000 * seconds < this.#until;
  }
}
