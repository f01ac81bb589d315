import type { SheetFrame, SheetTag } from './model.ts';

/** Which frame a tag shows when. */
export class Animation {
  /** Of one pass, which for a ping-pong is there and back. */
  readonly milliseconds: number = 0;
  /** The frames of one pass, and when each starts. */
  readonly #order: number[];
  readonly #starts: number[] = [];
  /** When the frame starts that it rests on. */
  readonly #restsAt: number;

  constructor({ from, to, direction, repeats }: SheetTag, frames: readonly SheetFrame[]) {
    const there = Array.from({ length: to - from + 1 }, (_, step) => from + step);
    if (direction.endsWith('reverse')) there.reverse();
    const turnsBack = direction.startsWith('pingpong');
    // The frames at which it turns are not shown twice.
    this.#order = turnsBack ? there.concat(there.slice(1, -1).reverse()) : there;
    for (const frame of this.#order) {
      this.#starts.push(this.milliseconds);
      this.milliseconds += frames[frame].milliseconds;
    }

    const farEnd = this.#starts[there.length - 1];
    if (repeats === undefined) this.#restsAt = Infinity;
    else if (!turnsBack) this.#restsAt = (repeats - 1) * this.milliseconds + farEnd;
    else this.#restsAt = Math.floor(repeats / 2) * this.milliseconds + (repeats % 2) * farEnd;
  }

  frameAt(seconds: number): number {
    // Rounded to microseconds, as 1.001 * 1000 falls just short of 1001.
    const elapsed = Math.max(0, Math.round(seconds * 1e6) / 1000);
    const time = Math.min(elapsed, this.#restsAt) % this.milliseconds;
    let low = 0;
    for (let high = this.#order.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle] <= time) low = middle;
      else high = middle - 1;
    }
    return this.#order[low];
  }
}
