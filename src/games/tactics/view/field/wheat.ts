import { fillPath, Luck, paintBand, paintOval, shapeOf } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import type { Site } from './site.ts';
import { type Context, onEach } from './strokes.ts';

/** The feet of a tile's sheaves, from back to front. */
const SHEAVES = [
  [0.22, 0.36],
  [0.5, 0.32],
  [0.78, 0.36],
  [0.35, 0.63],
  [0.65, 0.63],
  [0.2, 0.9],
  [0.5, 0.93],
  [0.8, 0.9],
];

/** Ripe ears on golden stubble. */
export function paintWheat(context: Context, site: Site, area: Box): void {
  const tiles = site.tilesOf('wheat', area);
  if (tiles.length === 0) return;
  const style = { softness: 0.2, swell: -0.03, wobble: 0.03 };
  const field = shapeOf((x, y) => site.at(x, y) === 'wheat', area, style);
  paintBand(context, field, '#c4bc5888', 0.08);
  paintBand(context, field, '#ae8c42', 0.025);
  fillPath(context, field, '#dfba58');
  onEach(context, tiles, (tileX, tileY) => {
    const luck = new Luck('wheat', tileX, tileY);
    for (const [x, y] of SHEAVES)
      paintSheaf(context, luck, luck.around(x, 0.04), luck.around(y, 0.035));
    if (!luck.chance(0.3)) return;
    const poppy = luck.pick([0.13, 0.87]);
    paintOval(context, '#d8503c', poppy, 0.58, 0.04);
    paintOval(context, '#521a28', poppy, 0.58, 0.013);
  });
}

function paintSheaf(context: Context, luck: Luck, x: number, foot: number): void {
  const stalks = new Path2D();
  const ears = new Path2D();
  for (const side of [-1, 0, 1]) {
    const lean = luck.around(0.15 + 0.35 * side, 0.12);
    const tall = luck.between(0.17, 0.22) + (side ? 0 : 0.04);
    const [earX, earY] = [x + tall * Math.sin(lean), foot - tall * Math.cos(lean)];
    stalks.moveTo(x + 0.025 * side, foot);
    stalks.lineTo(earX, earY);
    ears.moveTo(earX + 0.028 * Math.cos(lean), earY + 0.028 * Math.sin(lean));
    ears.ellipse(earX, earY, 0.028, 0.07, lean, 0, 2 * Math.PI);
  }
  paintOval(context, '#c69c44', x + 0.02, foot - 0.005, 0.11, 0.04);
  paintBand(context, stalks, '#a87a30', 0.009);
  paintBand(context, ears, '#b88632', 0.012);
  fillPath(context, ears, luck.pick(['#fbe896', '#f6da7c']));
}
