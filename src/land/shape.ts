import type { Box } from '../math/index.ts';
import { pathOf } from './brush.ts';
import { type Covers, type OutlineStyle, traceOutlines } from './outline.ts';

/** The covered tiles near an area as one rounded path, alike wherever two areas overlap. */
export function shapeOf(covers: Covers, area: Box, style: OutlineStyle): Path2D {
  return pathOf(traceOutlines(covers, area, style));
}
