import { cellsIn, fillPath, Luck, paintBand, shapeOf } from 'gridwright/land';
import { type Box, widen } from 'gridwright/math';
import { TILE } from '../../rules/level.ts';
import type { Land } from './land.ts';

const MAGENTA = '#ff4fd8';
const CYAN = '#3df0ff';
const PANELS = ['#5a44b4', '#6a48c0', '#4c48b4', '#5a44b4', '#8a4cc4', '#4468c4'];
const PANEL_GAP = 0.03;
const GLOW_REACHES = [0.5, 0.4, 0.3, 0.21, 0.13];

/** A concert's road: a dance floor of lit panels, edged with two neon tubes. */
export function paintCatwalk(context: CanvasRenderingContext2D, land: Land, area: Box): void {
  // Under the stage it would show at the sides, so it only runs in at the front.
  const isRoad = (x: number, y: number) => land.at(x, y) === TILE.road;
  const covers = (x: number, y: number) =>
    isRoad(x, y) ||
    land.at(x, y) === TILE.lair ||
    (land.at(x, y) === TILE.castle &&
      (isRoad(x, y + 1) || isRoad(x, y - 1) || isRoad(x - 1, y) || isRoad(x + 1, y)));
  const shape = (swell: number) => shapeOf(covers, area, { softness: 0.16, swell, wobble: 0 });
  const edge = shape(0.02);
  for (const reach of GLOW_REACHES) paintBand(context, edge, `${MAGENTA}10`, reach);
  fillPath(context, edge, '#2a1c68');
  context.save();
  context.clip(edge);
  for (const [x, y] of cellsIn(widen(area, 0.5))) if (covers(x, y)) paintPanels(context, x, y);
  const inner = shape(-0.08);
  paintBand(context, inner, `${CYAN}28`, 0.07);
  paintBand(context, inner, CYAN, 0.014);
  context.restore();
  paintBand(context, edge, MAGENTA, 0.04);
  paintBand(context, edge, '#ffd6f6', 0.012);
}

function paintPanels(context: CanvasRenderingContext2D, tileX: number, tileY: number): void {
  const luck = new Luck('panel', tileX, tileY);
  for (const [column, row] of cellsIn({ x: tileX, y: tileY, width: 1, height: 1 }, 0.5)) {
    const square = (inset: number) => {
      const path = new Path2D();
      path.roundRect(column / 2 + inset, row / 2 + inset, 0.5 - 2 * inset, 0.5 - 2 * inset, 0.05);
      return path;
    };
    fillPath(context, square(PANEL_GAP / 2), luck.pick(PANELS));
    fillPath(context, square(0.1), '#ffffff12');
  }
}
