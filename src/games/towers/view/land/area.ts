import type { Tile } from '../../rules/level.ts';

/** A rectangle in tiles. It holds its top and left edges, but not the other two. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function grown(area: Area, margin: number): Area {
  return {
    x: area.x - margin,
    y: area.y - margin,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
  };
}

export function holds(area: Area, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** The cells of a grid that touch the area, row by row. Cells are tiles unless given a size. */
export function cellsIn(area: Area, size = 1): Tile[] {
  const cells: Tile[] = [];
  for (let y = Math.floor(area.y / size); y * size < area.y + area.height; y++) {
    for (let x = Math.floor(area.x / size); x * size < area.x + area.width; x++) cells.push([x, y]);
  }
  return cells;
}
