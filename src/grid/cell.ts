/** A place on a grid, counted in whole cells from the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** How many cells a map has each way. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What `indexOfCell` gives for a cell off the map. */
export const OFF_MAP = -1;

/**
 * Where a cell stands in an array that holds a map row by row, or `OFF_MAP`.
 * A fraction is a position that the caller forgot to round, so it throws.
 */
export function indexOfCell(map: Size, x: number, y: number): number {
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new RangeError(`A cell's x and y must be whole numbers, not (${x}, ${y}).`);
  }
  return x >= 0 && y >= 0 && x < map.width && y < map.height ? y * map.width + x : OFF_MAP;
}
