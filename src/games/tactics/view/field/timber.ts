import { fillPath, paintBand } from 'gridwright/land';
import { type Context, inked, line, slab } from './strokes.ts';

export const TIMBER_INK = '#43231a';

export function paintRail(context: Context, x: number, y: number, toX: number, toY: number): void {
  const rail = line(x, y, toX, toY);
  paintBand(context, rail, TIMBER_INK, 0.06);
  paintBand(context, rail, '#b0703a', 0.036);
  paintBand(context, line(x - 0.012, y - 0.014, toX - 0.012, toY - 0.014), '#e8b068', 0.015);
}

export function paintPost(context: Context, x: number, foot: number, height: number): void {
  const top = foot - height;
  inked(context, slab(x - 0.06, top, 0.12, height, 0.04), '#8f5430', TIMBER_INK);
  fillPath(context, slab(x - 0.06, top, 0.075, height - 0.015, 0.035), '#bb7a3c');
  fillPath(context, slab(x - 0.06, top, 0.12, 0.075, 0.037), '#f0c482');
}
