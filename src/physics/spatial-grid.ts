import { clamp } from '../math/index.ts';
import { touches } from './contact.ts';
import { checkPlace, reachOf, type Shape } from './shape.ts';

/**
 * Finds what touches what among many shapes, in time that grows with their number and not with its
 * square. It chooses its own cells. Make one anew whenever the shapes have moved, and keep it out
 * of the state.
 *
 * @example
 * const grid = new SpatialGrid(rocks);
 * for (const shot of shots) for (const rock of grid.touching(shot)) split(rock);
 */
export class SpatialGrid<Body extends Shape> {
  readonly #bodies: readonly Body[];
  /** Left, top, right and bottom of each body. Typed, as 10,000 are sorted each tick. */
  readonly #bounds: Float64Array;
  readonly #frame: Frame;
  /** The bodies of a cell are `#members` from its start to the next cell's. */
  readonly #starts: Int32Array;
  readonly #members: Int32Array;

  constructor(bodies: readonly Body[]) {
    const bounds = new Float64Array(4 * bodies.length);
    for (let at = 0; at < bodies.length; at++) measure(bodies[at], bounds, 4 * at);
    this.#bodies = bodies;
    this.#bounds = bounds;
    this.#frame = frameFor(bounds);

    // A counting sort, from the back, which leaves each cell's bodies in their own order.
    const starts = new Int32Array(this.#frame.columns * this.#frame.rows + 1);
    const count = (cell: number) => starts[cell]++;
    for (let at = 0; at < bounds.length; at += 4) this.#eachCell(bounds, at, count);
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    const members = new Int32Array(starts[starts.length - 1]);
    const file = (cell: number, at: number) => {
      members[--starts[cell]] = at;
    };
    for (let at = bounds.length - 4; at >= 0; at -= 4) this.#eachCell(bounds, at, file);
    this.#starts = starts;
    this.#members = members;
  }

  /** The bodies that a shape touches, but itself, in their own order. A wide circle senses nearness. */
  touching(shape: Shape): Body[] {
    const own = new Float64Array(4);
    measure(shape, own, 0);
    const found: number[] = [];
    this.#eachCell(own, 0, (cell) => {
      for (let slot = this.#starts[cell]; slot < this.#starts[cell + 1]; slot++) {
        if (this.#meetIn(cell, own, 0, this.#members[slot])) found.push(this.#members[slot] / 4);
      }
    });
    return found
      .sort((a, b) => a - b)
      .map((index) => this.#bodies[index])
      .filter((body) => body !== shape && touches(shape, body));
  }

  /** Each two bodies that touch, once, the earlier one first. */
  pairs(): [Body, Body][] {
    const [starts, members, bodies] = [this.#starts, this.#members, this.#bodies];
    const pairs: [Body, Body][] = [];
    for (let cell = 0; cell < starts.length - 1; cell++) {
      for (let slot = starts[cell]; slot < starts[cell + 1]; slot++) {
        for (let other = slot + 1; other < starts[cell + 1]; other++) {
          if (!this.#meetIn(cell, this.#bounds, members[slot], members[other])) continue;
          const [a, b]: Body[] = [bodies[members[slot] / 4], bodies[members[other] / 4]];
          if (touches(a, b)) pairs.push([a, b]);
        }
      }
    }
    return pairs;
  }

  /** Two boxes may share several cells. They meet only in that of their overlap's top left corner. */
  #meetIn(cell: number, own: Float64Array, at: number, other: number): boolean {
    const bounds = this.#bounds;
    const left = Math.max(own[at], bounds[other]);
    const top = Math.max(own[at + 1], bounds[other + 1]);
    if (left > Math.min(own[at + 2], bounds[other + 2])) return false;
    if (top > Math.min(own[at + 3], bounds[other + 3])) return false;
    return cell === this.#rowOf(top) * this.#frame.columns + this.#columnOf(left);
  }

  #eachCell(bounds: Float64Array, at: number, visit: (cell: number, at: number) => void): void {
    const first = this.#columnOf(bounds[at]);
    const last = this.#columnOf(bounds[at + 2]);
    const lastRow = this.#rowOf(bounds[at + 3]);
    for (let row = this.#rowOf(bounds[at + 1]); row <= lastRow; row++) {
      for (let column = first; column <= last; column++)
        visit(row * this.#frame.columns + column, at);
    }
  }

  #columnOf(x: number): number {
    const { left, side, columns } = this.#frame;
    return clamp(Math.floor((x - left) / side), 0, columns - 1);
  }

  #rowOf(y: number): number {
    const { top, side, rows } = this.#frame;
    return clamp(Math.floor((y - top) / side), 0, rows - 1);
  }
}

interface Frame {
  readonly left: number;
  readonly top: number;
  readonly side: number;
  readonly columns: number;
  readonly rows: number;
}

function measure(shape: Shape, bounds: Float64Array, at: number): void {
  checkPlace(shape);
  const reach = reachOf(shape);
  bounds[at] = shape.x - reach.x;
  bounds[at + 1] = shape.y - reach.y;
  bounds[at + 2] = shape.x + reach.x;
  bounds[at + 3] = shape.y + reach.y;
}

/** Cells twice the size of the average body, and larger if there would be more of them than bodies. */
function frameFor(bounds: Float64Array): Frame {
  const count = bounds.length / 4;
  if (count === 0) return { left: 0, top: 0, side: 1, columns: 1, rows: 1 };
  let [left, top, right, bottom] = bounds;
  let sizes = 0;
  for (let at = 0; at < bounds.length; at += 4) {
    left = Math.min(left, bounds[at]);
    top = Math.min(top, bounds[at + 1]);
    right = Math.max(right, bounds[at + 2]);
    bottom = Math.max(bottom, bounds[at + 3]);
    sizes += bounds[at + 2] - bounds[at] + bounds[at + 3] - bounds[at + 1];
  }
  const [width, height] = [right - left, bottom - top];
  const side =
    Math.max(Math.sqrt((width * height) / count), Math.max(sizes, width, height) / count) || 1;
  return {
    left,
    top,
    side,
    columns: Math.floor(width / side) + 1,
    rows: Math.floor(height / side) + 1,
  };
}
