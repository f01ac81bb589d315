import type { Cell, Size } from './cell.ts';
import { windowAround } from './window-around.ts';

/** The number of steps in four directions between two cells, with nothing in the way. */
export function manhattan(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * The cells of a map whose Manhattan distance from `centre` is `least` to `most`, row by row.
 *
 * @example
 * rangeRing(map, archer, 2, 3); // what a bow can hit
 */
export function rangeRing(map: Size, centre: Cell, least: number, most: number): Cell[] {
  const cells: Cell[] = [];
  const bottom = Math.min(map.height - 1, centre.y + most);
  for (let y = Math.max(0, centre.y - most); y <= bottom; y++) {
    const down = Math.abs(y - centre.y);
    const right = Math.min(map.width - 1, centre.x + most - down);
    for (let x = Math.max(0, centre.x - most + down); x <= right; x++) {
      if (down + Math.abs(x - centre.x) >= least) cells.push({ x, y });
    }
  }
  return cells;
}

/**
 * The cells in the ring of any of some centres, each once, row by row: all that a piece could hit
 * from the places where it could go. The time grows with the rings' height, and not their area.
 */
export function rangeRings(
  map: Size,
  centres: readonly Cell[],
  least: number,
  most: number,
): Cell[] {
  const { left, top, width, height } = windowAround(map, centres, most);
  // Along each row, how many more rings cover a cell than the one before it.
  const changes = new Array<number>((width + 1) * height).fill(0);
  const cover = (y: number, from: number, to: number) => {
    const [first, last] = [Math.max(from, left), Math.min(to, left + width - 1)];
    if (first > last) return;
    changes[(y - top) * (width + 1) + first - left]++;
    changes[(y - top) * (width + 1) + last - left + 1]--;
  };
  for (const centre of centres) {
    for (
      let y = Math.max(top, centre.y - most);
      y <= Math.min(top + height - 1, centre.y + most);
      y++
    ) {
      const down = Math.abs(y - centre.y);
      const [inner, outer] = [Math.max(0, least - down), most - down];
      cover(y, centre.x - outer, centre.x - inner);
      cover(y, centre.x + inner, centre.x + outer);
    }
  }

  const cells: Cell[] = [];
  for (let at = 0, rings = 0; at < changes.length; at++) {
    rings += changes[at];
    if (rings > 0)
      cells.push({ x: left + (at % (width + 1)), y: top + Math.floor(at / (width + 1)) });
  }
  return cells;
}
