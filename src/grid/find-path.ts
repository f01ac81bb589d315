import type { Cell } from './cell.ts';
import type { Grid } from './grid.ts';
import { JumpSearch } from './jump-search.ts';

/** A way across a grid. */
export interface Path {
  /** Every cell on the way, both ends included. */
  readonly cells: readonly Cell[];
  /** At 1 a straight step and √2 a diagonal. */
  readonly length: number;
}

/**
 * Finds a shortest path: eight directions, no cut corners. There is none if either end is closed,
 * off the map or cut off from the other.
 *
 * The first search on a grid sets up memory that later ones reuse, and `setOpen` keeps it current.
 *
 * @example
 * const path = findPath(Grid.from(3, 2, () => true), { x: 0, y: 0 }, { x: 2, y: 1 });
 * path?.cells; // [{ x: 0, y: 0 }, { x: 1, y: 1 }, { x: 2, y: 1 }]
 * path?.length; // 1 + √2
 */
export function findPath(grid: Grid, start: Cell, goal: Cell): Path | undefined {
  const isStartOpen = grid.isOpen(start.x, start.y);
  const isGoalOpen = grid.isOpen(goal.x, goal.y);
  if (!isStartOpen || !isGoalOpen) return undefined;
  const turnings = grid.cache(JumpSearch).findTurnings(start, goal);
  return turnings && walkThrough(turnings);
}

/** Fills in the cells between turnings: diagonal steps first, then straight ones. */
function walkThrough(turnings: readonly Cell[]): Path {
  const cells = [turnings[0]];
  let { x, y } = turnings[0];
  let diagonals = 0;
  for (const turning of turnings) {
    while (x !== turning.x || y !== turning.y) {
      if (x !== turning.x && y !== turning.y) diagonals++;
      x += Math.sign(turning.x - x);
      y += Math.sign(turning.y - y);
      cells.push({ x, y });
    }
  }
  const straights = cells.length - 1 - diagonals;
  return { cells, length: straights + diagonals * Math.SQRT2 };
}
