import type { Cell, Size } from './cell.ts';

/** The part of a map that holds all within so many steps of some cells. */
export function windowAround(map: Size, cells: readonly Cell[], steps: number) {
  let [left, top, right, bottom] = [map.width, map.height, 0, 0];
  for (const { x, y } of cells) {
    left = Math.max(0, Math.min(left, x - steps));
    top = Math.max(0, Math.min(top, y - steps));
    right = Math.min(map.width, Math.max(right, x + steps + 1));
    bottom = Math.min(map.height, Math.max(bottom, y + steps + 1));
  }
  return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}
