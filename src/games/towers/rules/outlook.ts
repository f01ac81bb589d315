import { type FlowField, NO_WAY } from 'gridwright/grid';
import type { Area } from './area.ts';
import { spotShift } from './courses.ts';

/** A tower that sees more tiles than this does better to look at the enemies. */
const MOST_TILES = 1024;

/**
 * The tiles of an area that lead to the castle, the nearest to it first: each one's spot, and then
 * its way left. In a crowd, the search for the foremost enemy ends after a few of them.
 */
export type Outlook = Int32Array;

export function outlookOf(area: Area, { width, distances }: FlowField): Outlook | undefined {
  const { left, right, top, bottom } = area;
  if ((right - left + 1) * (bottom - top + 1) > MOST_TILES) return undefined;
  const shift = spotShift(width);
  const tiles: { spot: number; way: number }[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const way = distances[row * width + column];
      if (way !== NO_WAY && touches(area, column, row))
        tiles.push({ spot: (row << shift) | column, way });
    }
  }
  tiles.sort((a, b) => a.way - b.way);
  return new Int32Array(tiles.flatMap(({ spot, way }) => [spot, way]));
}

/** Whether any point of a tile lies within an area. */
function touches({ x, y, radius }: Area, column: number, row: number): boolean {
  const dx = Math.max(0, column - x, x - (column + 1));
  const dy = Math.max(0, row - y, y - (row + 1));
  return dx * dx + dy * dy <= radius * radius;
}
