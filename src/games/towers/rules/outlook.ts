import { type FlowField, NO_WAY } from 'gridwright/grid';
import { type Area, MOST_LISTED } from './area.ts';
import { spotShift } from './courses.ts';

/**
 * The tiles of an area that lead to the castle, the nearest to it first: each one's spot, and then
 * its way left. In a crowd, the search for the foremost enemy ends after a few of them.
 */
export type Outlook = Int32Array;

export function outlookOf(area: Area, { width, distances }: FlowField): Outlook | undefined {
  if (area.size > MOST_LISTED) return undefined;
  const shift = spotShift(width);
  const tiles = area
    .tiles()
    .map(({ x, y }) => ({ spot: (y << shift) | x, way: distances[y * width + x] }))
    .filter(({ way }) => way !== NO_WAY)
    .sort((a, b) => a.way - b.way);
  const outlook = new Int32Array(2 * tiles.length);
  tiles.forEach(({ spot, way }, at) => {
    outlook[2 * at] = spot;
    outlook[2 * at + 1] = way;
  });
  return outlook;
}
