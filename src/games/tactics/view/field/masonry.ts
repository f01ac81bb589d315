import { fillPath } from 'gridwright/land';
import { type Context, inked, SHADOW, slab } from './strokes.ts';

export const STONE_INK = '#3c3248';

/** A loose block with a lit top, centred on a spot and turned by `tilt` radians. */
export function paintBlock(
  context: Context,
  x: number,
  y: number,
  size: number,
  tilt: number,
): void {
  context.save();
  context.translate(x, y);
  fillPath(context, slab(-0.4 * size, 0, 1.1 * size, 0.55 * size, 0.25 * size), SHADOW);
  context.rotate(tilt);
  inked(
    context,
    slab(-size / 2, -0.36 * size, size, 0.72 * size, 0.14 * size),
    '#8a8098',
    STONE_INK,
    0.018,
  );
  fillPath(context, slab(-size / 2, -0.36 * size, size, 0.4 * size, 0.14 * size), '#d6d0d4');
  context.restore();
}
