import type { Cell } from './cell.ts';

/** A `Grid` is one. Light passes the open cells, and stops in the others. */
export interface SeeThrough {
  isOpen(x: number, y: number): boolean;
}

/** A slope as a whole rise over a whole run, so that no rounding can open or close a gap. */
type Slope = readonly [rise: number, run: number];

/** Whether a line between two cells' centres meets no closed cell between them. It is the same both ways. */
export function hasLineOfSight(map: SeeThrough, from: Cell, to: Cell): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  // A line that runs just between two cells may lean to either side, but always to the same one.
  return [Math.round, (value: number) => 0 - Math.round(-value)].some((round) => {
    for (let step = 1; step < steps; step++) {
      if (!map.isOpen(from.x + round((dx * step) / steps), from.y + round((dy * step) / steps)))
        return false;
    }
    return true;
  });
}

/**
 * The cells within a radius that can be seen from one, itself first, by shadowcasting. They are the
 * open cells with a line of sight, and the closed ones on which any light falls.
 */
export function fieldOfView(map: SeeThrough, from: Cell, radius: number): Cell[] {
  const seen = new Map<string, Cell>([[`${from.x} ${from.y}`, { x: from.x, y: from.y }]]);
  for (const [aheadX, aheadY] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    // Each beam lights one row of this quarter, and is split by what is closed in it.
    const beams: [depth: number, first: Slope, last: Slope][] = [[1, [-1, 1], [1, 1]]];
    for (const [depth, start, last] of beams) {
      if (depth > radius) break;
      let first: Slope | undefined;
      const [least, most] = [start, last].map(([rise, run]) => (depth * rise) / run);
      for (let side = Math.round(least); side <= Math.ceil(most - 0.5); side++) {
        const [x, y] = [
          from.x + aheadX * depth - aheadY * side,
          from.y + aheadY * depth + aheadX * side,
        ];
        const isOpen = map.isOpen(x, y);
        const isLit = !isOpen || (side >= least && side <= most);
        if (isLit && depth * depth + side * side <= radius * radius)
          seen.set(`${x} ${y}`, { x, y });
        const edge: Slope = [2 * side - 1, 2 * depth];
        if (first && !isOpen) beams.push([depth + 1, first, edge]);
        first = isOpen ? (first ?? (side - 0.5 <= least ? start : edge)) : undefined;
      }
      if (first) beams.push([depth + 1, first, last]);
    }
  }
  return [...seen.values()];
}
