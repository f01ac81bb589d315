import type { Cell } from 'gridwright/grid';
import type { TowerKind } from './kinds.ts';

/** Whether a point is in range of a tile: centre to centre for a circle, in whole tiles for a diamond. */
export function isInRange(
  shape: TowerKind['shape'],
  from: Cell,
  range: number,
  x: number,
  y: number,
): boolean {
  if (shape === 'diamond') {
    return Math.abs(Math.floor(x) - from.x) + Math.abs(Math.floor(y) - from.y) <= range;
  }
  const dx = x - (from.x + 0.5);
  const dy = y - (from.y + 0.5);
  return dx * dx + dy * dy <= range * range;
}

/** Whether a tower on one tile has another tile in range. */
export function reachesTile({ shape, range }: TowerKind, from: Cell, to: Cell): boolean {
  return isInRange(shape, from, range, to.x + 0.5, to.y + 0.5);
}
