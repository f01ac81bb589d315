import { blotch, fillPath, Luck, paintBand, paintOval, paintTuft, shapeOf } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import type { Site } from './site.ts';
import { type Context, line, onEach } from './strokes.ts';

/** Each tile's puddles, as x, y and radius. */
const PUDDLES = [
  [
    [0.38, 0.34, 0.28],
    [0.62, 0.72, 0.3],
  ],
  [
    [0.5, 0.58, 0.4],
    [0.7, 0.22, 0.15],
  ],
  [
    [0.64, 0.36, 0.27],
    [0.38, 0.72, 0.29],
  ],
];

/** Dark mud with still puddles. */
export function paintMarsh(context: Context, site: Site, area: Box): void {
  const tiles = site.tilesOf('marsh', area);
  if (tiles.length === 0) return;
  const style = { softness: 0.26, swell: -0.03, wobble: 0.045 };
  const shape = shapeOf((x, y) => site.at(x, y) === 'marsh', area, style);
  paintBand(context, shape, '#7c94487f', 0.08);
  paintBand(context, shape, '#5d7040', 0.02);
  fillPath(context, shape, '#76884e');
  onEach(context, tiles, (tileX, tileY) => {
    const luck = new Luck('marsh', tileX, tileY);
    for (const [x, y, radius] of luck.pick(PUDDLES)) {
      const puddle = blotch(luck, x, y, radius);
      paintBand(context, puddle, '#8f9c5c', 0.035);
      fillPath(context, puddle, '#4e5a3e');
      context.save();
      context.clip(puddle);
      context.translate(0.01, 0.04);
      fillPath(context, puddle, '#63a094');
      context.restore();
      paintBand(
        context,
        line(x - 0.4 * radius, y + 0.02, x + 0.1 * radius, y + 0.02),
        '#c4ead6b0',
        0.012,
      );
      paintOval(context, '#a9c85a', x + 0.35 * radius, y + 0.2 * radius, 0.04, 0.024);
    }
    for (const x of [0.16, 0.84]) {
      paintTuft(context, luck.pick(['#44663a', '#a3b25a']), x, luck.between(0.35, 0.92), 0.17);
    }
  });
}
