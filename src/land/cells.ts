import type { Box } from '../math/index.ts';

export type Cell = readonly [x: number, y: number];

/** The cells of a grid that touch the area, row by row. Cells are tiles unless given a size. */
export function cellsIn(area: Box, size = 1): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.floor(area.y / size); y * size < area.y + area.height; y++) {
    for (let x = Math.floor(area.x / size); x * size < area.x + area.width; x++) cells.push([x, y]);
  }
  return cells;
}
