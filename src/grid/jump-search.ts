import type { Cell } from './cell.ts';
import type { Grid, GridCache } from './grid.ts';
import {
  DOWN,
  firstHeading,
  HEADING_X,
  HEADING_Y,
  isStraight,
  LEFT,
  NO_HEADING,
  RIGHT,
  UP,
} from './headings.ts';
import { Lane } from './lane.ts';
import { MinHeap } from './min-heap.ts';
import { onwardHeadings } from './onward.ts';

const UNSEEN = 0;
const QUEUED = 1;
const SETTLED = 2;

/**
 * Harabor and Grastien's jump point search: A* that queues only the cells where a shortest way may
 * turn. From one such turning to the next, a way runs diagonally and then straight.
 */
export class JumpSearch implements GridCache {
  readonly #width: number;
  readonly #exits: Uint8Array;
  readonly #lanes: readonly Lane[];
  readonly #queue = new MinHeap();
  // By cell. Only the states of the cells in `#seen` need resetting between searches.
  readonly #states: Uint8Array;
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  readonly #arrivals: Uint8Array;
  readonly #seen: number[] = [];
  #goalX = 0;
  #goalY = 0;

  constructor(grid: Grid) {
    const { exits, width } = grid;
    this.#width = width;
    this.#exits = exits;
    this.#lanes = [UP, RIGHT, DOWN, LEFT].map((heading) => new Lane(grid, heading));
    this.#states = new Uint8Array(exits.length);
    this.#costs = new Float64Array(exits.length);
    this.#parents = new Int32Array(exits.length);
    this.#arrivals = new Uint8Array(exits.length);
  }

  renew(x: number, y: number): void {
    for (const lane of this.#lanes) lane.renew(x, y);
  }

  /** The turnings of a shortest way between two open cells, both ends included. */
  findTurnings(start: Cell, goal: Cell): Cell[] | undefined {
    const startIndex = start.y * this.#width + start.x;
    const goalIndex = goal.y * this.#width + goal.x;
    this.#reset(goal);
    this.#reach(startIndex, start.x, start.y, NO_HEADING, 0);

    while (!this.#queue.isEmpty) {
      const turning = this.#queue.pop();
      if (turning === goalIndex) return this.#traceBack(goalIndex, startIndex);
      if (this.#states[turning] === QUEUED) this.#settle(turning);
    }
    return undefined;
  }

  #reset(goal: Cell): void {
    for (const index of this.#seen) this.#states[index] = UNSEEN;
    this.#seen.length = 0;
    this.#queue.clear();
    this.#goalX = goal.x;
    this.#goalY = goal.y;
  }

  #settle(turning: number): void {
    this.#states[turning] = SETTLED;
    const x = turning % this.#width;
    const y = (turning / this.#width) | 0;
    let onward = onwardHeadings(this.#arrivals[turning], this.#exits[turning]);
    for (; onward !== 0; onward &= onward - 1) {
      const heading = firstHeading(onward);
      if (isStraight(heading)) this.#runStraight(turning, x, y, heading, 0);
      else this.#runDiagonally(turning, x, y, heading);
    }
  }

  /** Runs until a wall, branching off along both of the diagonal's sides at every cell. */
  #runDiagonally(parent: number, fromX: number, fromY: number, heading: number): void {
    const stepX = HEADING_X[heading];
    const stepY = HEADING_Y[heading];
    const sideways = stepX > 0 ? RIGHT : LEFT;
    const upright = stepY > 0 ? DOWN : UP;

    for (let steps = 1; ; steps++) {
      const x = fromX + steps * stepX;
      const y = fromY + steps * stepY;
      if (x === this.#goalX && y === this.#goalY) {
        this.#reach(parent, x, y, heading, this.#costs[parent] + steps * Math.SQRT2);
        return;
      }
      const exits = this.#exits[y * this.#width + x];
      if (exits & (1 << sideways)) this.#runStraight(parent, x, y, sideways, steps);
      if (exits & (1 << upright)) this.#runStraight(parent, x, y, upright, steps);
      if ((exits & (1 << heading)) === 0) return;
    }
  }

  /** Runs from (x, y), `diagonals` steps from the parent, to the goal, a turning or a dead end. */
  #runStraight(parent: number, x: number, y: number, heading: number, diagonals: number): void {
    const lane = this.#lanes[heading];
    const from = lane.position(x, y);
    const stop = lane.nextStop(from);
    const goal = lane.position(this.#goalX, this.#goalY);
    const meetsGoal = from < goal && goal <= stop;
    const steps = (meetsGoal ? goal : stop) - from;
    const toX = x + steps * HEADING_X[heading];
    const toY = y + steps * HEADING_Y[heading];
    if (meetsGoal || onwardHeadings(heading, this.#exits[toY * this.#width + toX]) !== 0) {
      this.#reach(parent, toX, toY, heading, this.#costs[parent] + diagonals * Math.SQRT2 + steps);
    }
  }

  /** Queues a turning, unless a way to it as short is known. */
  #reach(parent: number, x: number, y: number, arrival: number, cost: number): void {
    const index = y * this.#width + x;
    const state = this.#states[index];
    if (state === UNSEEN) this.#seen.push(index);
    else if (state === SETTLED || this.#costs[index] <= cost) return;

    this.#states[index] = QUEUED;
    this.#costs[index] = cost;
    this.#parents[index] = parent;
    this.#arrivals[index] = arrival;
    this.#queue.push(index, cost + lengthInTheOpen(this.#goalX - x, this.#goalY - y));
  }

  #traceBack(goal: number, start: number): Cell[] {
    const turnings: Cell[] = [];
    for (let index = goal; ; index = this.#parents[index]) {
      turnings.push({ x: index % this.#width, y: (index / this.#width) | 0 });
      if (index === start) return turnings.reverse();
    }
  }
}

/** The length of the shortest way across this offset when nothing stands in it. */
function lengthInTheOpen(offsetX: number, offsetY: number): number {
  const across = Math.abs(offsetX);
  const down = Math.abs(offsetY);
  return Math.abs(across - down) + Math.min(across, down) * Math.SQRT2;
}
