import { blotch, fillPath, Luck, paintPebble } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import { paintBlock } from './masonry.ts';
import type { Site } from './site.ts';
import { type Context, onEach } from './strokes.ts';

/** From back to front, as x, y and size. The middle is left for a unit's feet. */
const BLOCKS = [
  [0.56, 0.17, 0.15],
  [0.24, 0.24, 0.26],
  [0.78, 0.36, 0.22],
  [0.44, 0.48, 0.14],
  [0.18, 0.7, 0.18],
  [0.76, 0.78, 0.24],
  [0.42, 0.86, 0.12],
];

/** Dust and fallen blocks. */
export function paintRubble(context: Context, site: Site, area: Box): void {
  onEach(context, site.tilesOf('rubble', area), (tileX, tileY) => {
    const luck = new Luck('rubble', tileX, tileY);
    for (const y of [0.34, 0.66]) fillPath(context, blotch(luck, 0.5, y, 0.46), '#8f849070');
    for (let i = 0; i < 7; i++)
      paintPebble(context, luck.between(0.1, 0.9), luck.between(0.1, 0.9), 0.028);
    for (const [x, y, size] of BLOCKS) {
      paintBlock(context, luck.around(x, 0.04), luck.around(y, 0.04), size, luck.around(0, 0.6));
    }
  });
}
