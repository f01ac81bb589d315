import type { Size } from 'gridwright/grid';
import { type Area, MOST_LISTED } from './area.ts';
import { type Courses, spotShift } from './courses.ts';

/**
 * Says at a glance which towers have nobody near, as most have not in most ticks. Each tile has a bit
 * for the towers that see it. Every 32nd tower shares one, so an alarm may be false, but none is missed.
 */
export class Alarms {
  readonly #bySpot: Int32Array;
  #always = 0;

  constructor({ width, height }: Size, towers: readonly { area: Area }[]) {
    const shift = spotShift(width);
    this.#bySpot = new Int32Array(height << shift);
    towers.forEach(({ area }, tower) => {
      if (area.size > MOST_LISTED) this.#always |= 1 << tower;
      else for (const { x, y } of area.tiles()) this.#bySpot[(y << shift) | x] |= 1 << tower;
    });
  }

  /** The bits of those that may see somebody. A tower's is `1 << index`, which wraps round. */
  raisedBy({ spot, count }: Courses): number {
    let raised = this.#always;
    for (let enemy = 0; enemy < count && raised !== -1; enemy++)
      raised |= this.#bySpot[spot[enemy]];
    return raised;
  }
}
