import type { Cell, Grid } from '../src/grid/index.ts';

/** The floor for any search of a whole map: a four-way breadth-first fill of typed arrays. */
export class BareMap {
  /** 1 for an open cell, inside a closed border that saves testing for edges. */
  readonly open: Uint8Array;
  readonly #stride: number;
  readonly #queue: Int32Array;

  constructor(grid: Grid) {
    const stride = grid.width + 2;
    this.#stride = stride;
    this.open = Uint8Array.from({ length: stride * (grid.height + 2) }, (_, index) =>
      Number(grid.isOpen((index % stride) - 1, Math.floor(index / stride) - 1)),
    );
    this.#queue = new Int32Array(this.open.length);
  }

  indexOf({ x, y }: Cell): number {
    return (y + 1) * this.#stride + x + 1;
  }

  /** Writes each cell's steps from the goal into `steps`, or -1 where no way leads. */
  fill(goal: Cell, steps = new Int32Array(this.open.length)): Int32Array {
    const { open } = this;
    const stride = this.#stride;
    const queue = this.#queue;
    steps.fill(-1);
    queue[0] = this.indexOf(goal);
    steps[queue[0]] = 0;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      const onward = steps[cell] + 1;
      // Written out four times, because a loop over the directions is slower.
      if (open[cell - 1] === 1 && steps[cell - 1] < 0) {
        steps[cell - 1] = onward;
        queue[tail++] = cell - 1;
      }
      if (open[cell + 1] === 1 && steps[cell + 1] < 0) {
        steps[cell + 1] = onward;
        queue[tail++] = cell + 1;
      }
      if (open[cell - stride] === 1 && steps[cell - stride] < 0) {
        steps[cell - stride] = onward;
        queue[tail++] = cell - stride;
      }
      if (open[cell + stride] === 1 && steps[cell + stride] < 0) {
        steps[cell + stride] = onward;
        queue[tail++] = cell + stride;
      }
    }
    return steps;
  }
}
