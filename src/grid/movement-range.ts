import { type Cell, indexOfCell, OFF_MAP, type Size } from './cell.ts';
import { MinHeap } from './min-heap.ts';
import { windowAround } from './window-around.ts';

/** What it costs to enter a cell: 1 or more, and `Infinity` where nothing may go. */
export type CostOf = (x: number, y: number) => number;

/** All that can be reached within a budget, by steps in four directions. */
export interface MovementRange {
  /** The cheapest first, and so the starts before all. */
  readonly cells: readonly Cell[];
  /** Of the cheapest way there; `Infinity` out of range. */
  cost(x: number, y: number): number;
  /** A cheapest way, both ends included, and among those the closest to the straight line. */
  pathTo(x: number, y: number): Cell[] | undefined;
}

const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];
const UNSEEN = -1;

/**
 * Finds where a piece can go from the nearest of its starts. Time and memory follow the budget and
 * not the map, and `costOf` is asked once about each cell. A budget of `Infinity` fills the map.
 *
 * @example
 * const range = movementRange(map, [knight], 4, (x, y) => (isForest(x, y) ? 2 : 1));
 * range.pathTo(3, 2);
 */
export function movementRange(
  map: Size,
  starts: readonly Cell[],
  budget: number,
  costOf: CostOf,
): MovementRange {
  if (!(budget >= 0)) throw new RangeError(`A budget is 0 or more, not ${budget}.`);
  const onMap = starts.filter(({ x, y }) => indexOfCell(map, x, y) !== OFF_MAP);
  return new Search(map, onMap, budget, costOf);
}

class Search implements MovementRange {
  /** Indices into the window. A field over a whole map is seldom asked for its cells. */
  readonly #order: number[] = [];
  #cells: Cell[] | undefined;
  /** The window of the map that the budget could reach. */
  readonly #left: number;
  readonly #top: number;
  readonly #width: number;
  readonly #height: number;
  readonly #costs: number[];
  /** What the last step into each cell cost. */
  readonly #entries: number[];

  constructor(map: Size, starts: readonly Cell[], budget: number, costOf: CostOf) {
    const { left, top, width, height } = windowAround(map, starts, Math.floor(budget));
    this.#left = left;
    this.#top = top;
    this.#width = width;
    this.#height = height;
    this.#costs = new Array(this.#width * this.#height).fill(UNSEEN);
    this.#entries = new Array(this.#costs.length).fill(0);
    this.#spread(starts, budget, costOf);
  }

  get cells(): readonly Cell[] {
    this.#cells ??= this.#order.map((at) => ({
      x: this.#left + (at % this.#width),
      y: this.#top + Math.floor(at / this.#width),
    }));
    return this.#cells;
  }

  cost(x: number, y: number): number {
    const at = this.#indexOf(x, y);
    const cost = at === OFF_MAP ? UNSEEN : (this.#costs[at] ?? UNSEEN);
    return cost === UNSEEN ? Infinity : cost;
  }

  pathTo(x: number, y: number): Cell[] | undefined {
    if (this.cost(x, y) === Infinity) return undefined;
    const start = this.#walkBack({ x, y }, () => 0)[0];
    const strayed = new Map<number, number>();
    const strayedAt = (cell: Cell) => strayed.get(this.#indexOf(cell.x, cell.y)) ?? 0;
    // For each cell, the least that a cheapest way to it strays from the line in all.
    for (const cell of this.cells) {
      const off = (x - start.x) * (cell.y - start.y) - (y - start.y) * (cell.x - start.x);
      const before = this.#stepsBefore(cell).map(strayedAt);
      const least = before.length > 0 ? Math.min(...before) : 0;
      strayed.set(this.#indexOf(cell.x, cell.y), Math.abs(off) + least);
    }
    return this.#walkBack({ x, y }, strayedAt);
  }

  /** A cell costs the same from every side, so the first way found to it is the cheapest. */
  #spread(starts: readonly Cell[], budget: number, costOf: CostOf): void {
    const costs = this.#costs;
    const open = new MinHeap();
    for (const { x, y } of starts) {
      const at = this.#indexOf(x, y);
      if (costs[at] === UNSEEN) open.push(at, 0);
      costs[at] = 0;
    }
    while (!open.isEmpty) {
      const at = open.pop();
      const x = this.#left + (at % this.#width);
      const y = this.#top + Math.floor(at / this.#width);
      this.#order.push(at);
      if (costs[at] + 1 > budget) continue;
      for (let step = 0; step < 4; step++) {
        const next = this.#indexOf(x + STEP_X[step], y + STEP_Y[step]);
        if (next === OFF_MAP || costs[next] !== UNSEEN) continue;
        const entry = costOf(x + STEP_X[step], y + STEP_Y[step]);
        if (!(entry >= 1)) throw new RangeError(`A cell costs 1 or more to enter, not ${entry}.`);
        const isWithin = entry !== Infinity && costs[at] + entry <= budget;
        costs[next] = isWithin ? costs[at] + entry : Infinity;
        this.#entries[next] = entry;
        if (isWithin) open.push(next, costs[next]);
      }
    }
  }

  #walkBack(end: Cell, rank: (cell: Cell) => number): Cell[] {
    const path = [end];
    for (let before = this.#stepsBefore(end); before.length > 0; ) {
      const best = before.reduce((a, b) => (rank(b) < rank(a) ? b : a));
      path.push(best);
      before = this.#stepsBefore(best);
    }
    return path.reverse();
  }

  /** The neighbours from which a cheapest way enters a cell. A start has none. */
  #stepsBefore({ x, y }: Cell): Cell[] {
    const cost = this.cost(x, y);
    if (cost === 0) return [];
    const entry = this.#entries[this.#indexOf(x, y)];
    return STEP_X.map((dx, step) => ({ x: x + dx, y: y + STEP_Y[step] })).filter(
      (cell) => this.cost(cell.x, cell.y) + entry === cost,
    );
  }

  #indexOf(x: number, y: number): number {
    const column = x - this.#left;
    const row = y - this.#top;
    const isInside = column >= 0 && row >= 0 && column < this.#width && row < this.#height;
    return isInside ? row * this.#width + column : OFF_MAP;
  }
}
