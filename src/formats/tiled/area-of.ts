import { InputError } from '../../core/index.ts';
import type { Box } from '../../math/index.ts';
import type { TiledMap } from './model.ts';

/**
 * The rectangle of tiles that a level covers. An infinite map has no edges of its own, so it ends
 * where the tiles in use do, and may start below 0.
 *
 * @throws {InputError} if a side is longer than `mostSide`.
 */
export function areaOf(
  map: TiledMap,
  used: Iterable<readonly [x: number, y: number]>,
  mostSide: number,
): Box {
  if (!map.infinite) return { x: 0, y: 0, width: map.width, height: map.height };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of used) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (Math.max(width, height) <= mostSide) return { x: left, y: top, width, height };
  const limit = `${mostSide} × ${mostSide}`;
  throw InputError.at(map, `the map is ${width} × ${height} tiles; the limit is ${limit}`);
}
