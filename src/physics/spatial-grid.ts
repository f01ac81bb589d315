import { touches } from './contact.ts';
import { checkShape, reachOf, type Shape } from './shape.ts';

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
  /** Of a cell: twice that of the average body. */
  readonly #side: number;
  /** Cells share a few buckets, so that empty space costs nothing. Their number is a power of two. */
  readonly #buckets: number;
  /** From the bucket of a cell to that of the cell below. */
  readonly #stride: number;
  /** The bodies of a bucket are `#members` from its start to the next one's. */
  readonly #starts: Int32Array;
  readonly #members: Int32Array;

  constructor(bodies: readonly Body[]) {
    const bounds = new Float64Array(4 * bodies.length);
    let sizes = 0;
    for (let at = 0; at < bounds.length; at += 4) {
      measure(bodies[at / 4], bounds, at);
      sizes += bounds[at + 2] - bounds[at] + bounds[at + 3] - bounds[at + 1];
    }
    this.#bodies = [...bodies];
    this.#bounds = bounds;
    this.#side = sizes / bodies.length || 1;
    this.#buckets = 1 << (33 - Math.clz32(bodies.length));
    this.#stride = Math.floor(Math.sqrt(this.#buckets)) | 1;

    // A counting sort, from the back, which leaves each bucket's bodies in their own order.
    const starts = new Int32Array(this.#buckets + 1);
    const count = (bucket: number) => starts[bucket]++;
    for (let at = 0; at < bounds.length; at += 4) this.#eachBucket(bounds, at, count);
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    const members = new Int32Array(starts[this.#buckets]);
    const file = (bucket: number, at: number) => {
      members[--starts[bucket]] = at;
    };
    for (let at = bounds.length - 4; at >= 0; at -= 4) this.#eachBucket(bounds, at, file);
    this.#starts = starts;
    this.#members = members;
  }

  /** The bodies that a shape touches, but itself, in their own order. A wide circle senses nearness. */
  touching(shape: Shape): Body[] {
    const own = new Float64Array(4);
    measure(shape, own, 0);
    const found: number[] = [];
    this.#eachBucket(own, 0, (bucket) => {
      for (let slot = this.#starts[bucket]; slot < this.#starts[bucket + 1]; slot++) {
        if (meet(own, 0, this.#bounds, this.#members[slot])) found.push(this.#members[slot] / 4);
      }
    });
    return Array.from(inOrder(found), (index) => this.#bodies[index]).filter(
      (body) => body !== shape && touches(shape, body),
    );
  }

  /** Each two bodies that touch, once, in the order in which a loop over all pairs would find them. */
  pairs(): [Body, Body][] {
    const [starts, members, bodies, bounds] = [
      this.#starts,
      this.#members,
      this.#bodies,
      this.#bounds,
    ];
    const found: number[] = [];
    for (let bucket = 0; bucket < this.#buckets; bucket++) {
      for (let slot = starts[bucket]; slot < starts[bucket + 1]; slot++) {
        for (let other = slot + 1; other < starts[bucket + 1]; other++) {
          if (
            members[slot] !== members[other] &&
            meet(bounds, members[slot], bounds, members[other])
          )
            found.push((members[slot] * bodies.length + members[other]) / 4);
        }
      }
    }
    const pairs: [Body, Body][] = [];
    for (const both of inOrder(found)) {
      const a = bodies[Math.floor(both / bodies.length)];
      const b = bodies[both % bodies.length];
      if (touches(a, b)) pairs.push([a, b]);
    }
    return pairs;
  }

  #eachBucket(bounds: Float64Array, at: number, visit: (bucket: number, at: number) => void): void {
    const left = Math.floor(bounds[at] / this.#side);
    const top = Math.floor(bounds[at + 1] / this.#side);
    let columns = Math.floor(bounds[at + 2] / this.#side) - left + 1;
    let rows = Math.floor(bounds[at + 3] / this.#side) - top + 1;
    // One row as long as the table visits every bucket.
    if (columns * rows > this.#buckets) [columns, rows] = [this.#buckets, 1];
    for (let row = 0; row < rows; row++) {
      const first = Math.imul(top + row, this.#stride) + (left | 0);
      for (let column = 0; column < columns; column++)
        visit((first + column) & (this.#buckets - 1), at);
    }
  }
}

function measure(shape: Shape, bounds: Float64Array, at: number): void {
  checkShape(shape);
  const reach = reachOf(shape);
  bounds[at] = shape.x - reach.x;
  bounds[at + 1] = shape.y - reach.y;
  bounds[at + 2] = shape.x + reach.x;
  bounds[at + 3] = shape.y + reach.y;
}

function meet(a: Float64Array, at: number, b: Float64Array, other: number): boolean {
  return (
    a[at] <= b[other + 2] &&
    b[other] <= a[at + 2] &&
    a[at + 1] <= b[other + 3] &&
    b[other + 1] <= a[at + 3]
  );
}

/** Sorted, and each once: two bodies may share several buckets. */
function inOrder(numbers: readonly number[]): Float64Array {
  return new Float64Array(numbers).sort().filter((one, at, all) => at === 0 || one !== all[at - 1]);
}
