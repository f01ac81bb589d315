import { paintBand } from 'gridwright/land';
import { paintBlock } from './masonry.ts';
import { type Context, inked, line } from './strokes.ts';

/** The gash and loose blocks of a cracked wall, on the tile at the origin. */
export function paintBreach(context: Context, hasFace: boolean): void {
  const gash = line(
    0.42,
    0,
    0.6,
    0,
    0.52,
    0.17,
    0.65,
    0.34,
    0.54,
    0.52,
    0.68,
    0.72,
    0.62,
    1,
    0.36,
    1,
    0.46,
    0.74,
    0.36,
    0.52,
    0.51,
    0.35,
    0.41,
    0.18,
  );
  gash.closePath();
  inked(context, gash, '#2e2436', '#fbeec8', 0.018);
  for (const crack of [
    line(0.46, 0.2, 0.28, 0.27, 0.2, 0.18, 0.08, 0.24),
    line(0.6, 0.34, 0.78, 0.28, 0.9, 0.38),
    line(0.42, 0.56, 0.24, 0.68, 0.2, 0.84),
    line(0.62, 0.7, 0.8, 0.66, 0.88, 0.8),
  ]) {
    paintBand(context, crack, '#2e2436', 0.016);
  }
  paintBlock(context, 0.14, 0.08, 0.22, -0.35);
  paintBlock(context, 0.86, 0.5, 0.2, 0.45);
  paintBlock(context, 0.13, 0.52, 0.16, 0.3);
  if (!hasFace) return;
  paintBlock(context, 0.32, 0.97, 0.16, -0.3);
  paintBlock(context, 0.68, 0.98, 0.13, 0.4);
}
