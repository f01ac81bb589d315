import { cellsIn, paintBand } from 'gridwright/land';
import { type Box, contains, widen } from 'gridwright/math';
import { isSolid } from './kinds.ts';
import type { Site } from './site.ts';
import type { Context } from './strokes.ts';

/** Faint lines between the map's tiles, where no obstacle marks the edge already. */
export function paintGrid(context: Context, site: Site, area: Box): void {
  const lines = new Path2D();
  for (const [x, y] of cellsIn(widen(area, 0.5))) {
    if (!contains(site.map, x, y) || isSolid(site.at(x, y))) continue;
    if (x > 0 && !isSolid(site.at(x - 1, y))) {
      lines.moveTo(x, y + 0.06);
      lines.lineTo(x, y + 0.94);
    }
    if (y > 0 && !isSolid(site.at(x, y - 1))) {
      lines.moveTo(x + 0.06, y);
      lines.lineTo(x + 0.94, y);
    }
  }
  paintBand(context, lines, '#2f40262a', 0.013);
}
