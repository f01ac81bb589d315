import { type Cell, indexOfCell, OFF_MAP } from './cell.ts';
import type { Grid } from './grid.ts';
import { firstHeading, headingOffsets, isStraight, STRAIGHT_HEADINGS } from './headings.ts';

/** The cells that must stay open, on the grid as it was when they were found. */
export interface Chokepoints {
  /** Whether closing this cell would take away a traveller's last way. Never true of a goal. */
  has(x: number, y: number): boolean;
}

const UNSEEN = 0;
/** All goals share the first place in the visiting order, which makes them one node. */
const GOAL_ORDER = 1;

/**
 * Finds, in one pass, every cell whose closing would cut a traveller off from all goals.
 * A traveller's own cell is one. Travellers that have no way to begin with are left out.
 *
 * @example
 * const chokepoints = findChokepoints(grid, castleCells, [...lairs, ...enemyCells]);
 * if (!chokepoints.has(x, y)) grid.setOpen(x, y, false);
 */
export function findChokepoints(
  grid: Grid,
  goals: readonly Cell[],
  travellers: readonly Cell[],
): Chokepoints {
  const hasTraveller = new Uint8Array(grid.width * grid.height);
  for (const { x, y } of travellers) if (grid.isOpen(x, y)) hasTraveller[y * grid.width + x] = 1;
  const exits = grid.exits.slice();
  const openGoals = grid.openIndices(goals);
  let isChokepoint: Uint8Array | undefined;
  return {
    has(x, y) {
      const index = indexOfCell(grid, x, y);
      if (index === OFF_MAP || (!hasTraveller[index] && hasWayRound(exits[index]))) return false;
      isChokepoint ??= markCuts(exits, grid.width, openGoals, hasTraveller);
      return isChokepoint[index] === 1;
    },
  };
}

/**
 * Whether the cells around one join all its neighbours, as on most ground. Such a cell needs no
 * search. Each diagonal exit joins the two straight ones beside it.
 */
function hasWayRound(exits: number): boolean {
  let apart = 0;
  for (let rest = exits; rest !== 0; rest &= rest - 1) {
    apart += isStraight(firstHeading(rest)) ? 1 : -1;
  }
  return apart <= 1;
}

/**
 * Hopcroft and Tarjan's search for cut vertices, with its own stack, as a way may be millions of
 * cells long. Straight steps are enough: a diagonal needs both of them open beside it anyway.
 */
function markCuts(
  exits: Uint8Array,
  width: number,
  goals: readonly number[],
  hasTraveller: Uint8Array,
): Uint8Array {
  const offsets = headingOffsets(width);
  const isCut = new Uint8Array(exits.length);
  const order = new Int32Array(exits.length);
  // Of a cell and all that were found through it: the earliest cell they touch, and their load.
  const earliestTouched = new Int32Array(exits.length);
  const leadsToTraveller = hasTraveller.slice();
  const untried = exits.slice();
  const stack = new Int32Array(exits.length);
  let visited = GOAL_ORDER;

  for (const goal of goals) order[goal] = GOAL_ORDER;
  for (const goal of goals) {
    let depth = 0;
    stack[0] = goal;
    while (depth >= 0) {
      const cell = stack[depth];
      if ((untried[cell] & STRAIGHT_HEADINGS) !== 0) {
        const neighbour = cell + offsets[firstHeading(untried[cell])];
        untried[cell] &= untried[cell] - 1;
        if (order[neighbour] === UNSEEN) {
          order[neighbour] = earliestTouched[neighbour] = ++visited;
          isCut[neighbour] = hasTraveller[neighbour];
          stack[++depth] = neighbour;
        } else {
          earliestTouched[cell] = Math.min(earliestTouched[cell], order[neighbour]);
        }
      } else if (--depth > 0) {
        const parent = stack[depth];
        if (earliestTouched[cell] >= order[parent]) isCut[parent] |= leadsToTraveller[cell];
        earliestTouched[parent] = Math.min(earliestTouched[parent], earliestTouched[cell]);
        leadsToTraveller[parent] |= leadsToTraveller[cell];
      }
    }
  }
  return isCut;
}
