import { type Cell, indexOfCell, OFF_MAP } from './cell.ts';
import type { Grid, GridCache } from './grid.ts';
import { HEADING_X, HEADING_Y, headingOffsets, NO_HEADING, reverse } from './headings.ts';
import { onwardHeadings } from './onward.ts';

/** The entry of `FlowField.distances` where no way leads: greater than any true distance. */
export const NO_WAY = 0x3fff_ffff;

const STRAIGHT_STEP = 10;
const DIAGONAL_STEP = 14;
/** More than either step. */
const RING = 16;

/** The way from every cell to its nearest goal, on the grid as it was when the field was made. */
export interface FlowField {
  readonly width: number;
  readonly height: number;
  /** For hot loops: each cell's distance, or `NO_WAY`, at `y * width + x`. */
  readonly distances: Int32Array;
  /** For hot loops: each cell's index into `HEADING_X` and `HEADING_Y`, at `y * width + x`. */
  readonly headings: Uint8Array;
  /** The way left, at 10 a straight step and 14 a diagonal; `Infinity` where no way leads. */
  distance(x: number, y: number): number;
  /** The cell to step to; `undefined` on a goal and where no way leads. */
  next(x: number, y: number): Cell | undefined;
}

/**
 * Finds the shortest way from every cell to the nearest goal: eight directions, no cut corners.
 * Goals that are closed or off the map are left out.
 *
 * Among equally short steps a cell takes the first of: up, right, down, left, up-right,
 * down-right, down-left, up-left.
 *
 * @example
 * const field = flowField(Grid.from(4, 4, () => true), [{ x: 3, y: 1 }]);
 * field.distance(0, 0); // 34
 * field.next(0, 0); // { x: 1, y: 0 }
 */
export function flowField(grid: Grid, goals: readonly Cell[]): FlowField {
  const { width, height } = grid;
  const distances = new Int32Array(width * height).fill(NO_WAY);
  const headings = new Uint8Array(width * height).fill(NO_HEADING);
  spread(grid, grid.openIndices(goals), distances, headings);

  const field: FlowField = {
    width,
    height,
    distances,
    headings,
    distance(x, y) {
      const index = indexOfCell(field, x, y);
      return index === OFF_MAP || distances[index] === NO_WAY ? Infinity : distances[index];
    },
    next(x, y) {
      const index = indexOfCell(field, x, y);
      const heading = index === OFF_MAP ? NO_HEADING : headings[index];
      if (heading === NO_HEADING) return undefined;
      return { x: x + HEADING_X[heading], y: y + HEADING_Y[heading] };
    },
  };
  return field;
}

/** Kept with a grid, as fresh memory for each field would cost a fifth of its time. */
class Queues implements GridCache {
  readonly straight: Int32Array;
  readonly diagonal: Int32Array;

  constructor({ exits }: Grid) {
    this.straight = new Int32Array(exits.length);
    this.diagonal = new Int32Array(exits.length);
  }

  renew(): void {}
}

/** `onwardHeadings` by a cell's own heading, which points back to where the search came from. */
const ONWARD = Uint8Array.from({ length: (NO_HEADING + 1) << 8 }, (_, key) =>
  onwardHeadings(key >> 8 === NO_HEADING ? NO_HEADING : reverse(key >> 8), key & 0xff),
);

/**
 * Dijkstra's algorithm without a heap. Cells reached by steps of one length arrive in order of
 * distance, so a plain queue for each length does, and a cell enters each at most once.
 * It spells out `firstHeading`, `isStraight` and `reverse`, as an import is looked up at each use.
 */
function spread(
  grid: Grid,
  goals: readonly number[],
  distances: Int32Array,
  headings: Uint8Array,
): void {
  const { exits } = grid;
  const { straight, diagonal } = grid.cache(Queues);
  const offsets = headingOffsets(grid.width);
  // Where the cells of each of the next few distances end, in each queue.
  const straightEnds = new Int32Array(RING);
  const diagonalEnds = new Int32Array(RING);
  let straightHead = 0;
  let straightTail = 0;
  let diagonalHead = 0;
  let diagonalTail = 0;

  for (const goal of goals) {
    distances[goal] = 0;
    straight[straightTail++] = goal;
  }
  straightEnds[0] = straightTail;

  // Both steps are of even length.
  for (let way = 0; straightHead < straightTail || diagonalHead < diagonalTail; way += 2) {
    const straightEnd = straightEnds[way % RING];
    const diagonalEnd = diagonalEnds[way % RING];
    while (straightHead < straightEnd || diagonalHead < diagonalEnd) {
      const cell = straightHead < straightEnd ? straight[straightHead++] : diagonal[diagonalHead++];
      const onward = ONWARD[(headings[cell] << 8) | exits[cell]];
      for (let rest = onward; rest !== 0; rest &= rest - 1) {
        const heading = 31 - Math.clz32(rest & -rest);
        const neighbour = cell + offsets[heading];
        const distance = way + (heading < 4 ? STRAIGHT_STEP : DIAGONAL_STEP);
        const back = heading ^ 2;
        if (distance < distances[neighbour]) {
          distances[neighbour] = distance;
          headings[neighbour] = back;
          if (heading < 4) straight[straightTail++] = neighbour;
          else diagonal[diagonalTail++] = neighbour;
        } else if (distance === distances[neighbour] && back < headings[neighbour]) {
          headings[neighbour] = back;
        }
      }
    }
    straightEnds[(way + STRAIGHT_STEP) % RING] = straightTail;
    diagonalEnds[(way + DIAGONAL_STEP) % RING] = diagonalTail;
  }
}
