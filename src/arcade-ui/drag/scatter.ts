import type { Box } from '../../math/index.ts';
import type { DragItem } from './model.ts';

/** The most by which a thing lies off its place, as a share of its size; and askew, in radians. */
const [STRAY, SKEW] = [0.07, 0.2];

/**
 * Places for so many things in an area, as large as they can be, and untidy, though none hides
 * another. `shape` is a thing's width over its height. The same arguments give the same places.
 */
export function scatter(count: number, area: Box, shape = 1): DragItem[] {
  const widthIn = (columns: number) =>
    Math.min(area.width / columns, (shape * area.height) / Math.ceil(count / columns));
  const ids = Array.from({ length: count }, (_, id) => id);
  const columns = ids.reduce((best, id) => (widthIn(id + 1) > widthIn(best) ? id + 1 : best), 1);
  const [rows, width] = [Math.ceil(count / columns), widthIn(columns)];
  return ids.map((id) => {
    const row = Math.floor(id / columns);
    const indent = Math.max(0, (row + 1) * columns - count) / 2;
    const wobble = (salt: number) => Math.sin((id + 1) ** 2 * salt);
    return {
      ...{ id, width, height: width / shape, angle: SKEW * wobble(1.7) },
      x: area.x + (((id % columns) + indent + 0.5 + STRAY * wobble(2.9)) * area.width) / columns,
      y: area.y + ((row + 0.5 + STRAY * wobble(4.3)) * area.height) / rows,
    };
  });
}
