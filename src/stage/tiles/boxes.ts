import type { Box, Point } from '../../math/index.ts';

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
}

/** The squares of a grid that a box touches, each by its column and row. */
export function* squaresIn(box: Box, size: number): Generator<Point> {
  for (let y = Math.floor(box.y / size); y * size < box.y + box.height; y++) {
    for (let x = Math.floor(box.x / size); x * size < box.x + box.width; x++) yield { x, y };
  }
}
