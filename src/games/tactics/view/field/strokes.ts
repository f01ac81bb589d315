import { fillPath, paintBand } from 'gridwright/land';

export type Context = CanvasRenderingContext2D;

export const SHADOW = '#1d2a3a40';

export function slab(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** Straight lines through points given as x, y, x, y and so on. */
export function line(...points: number[]): Path2D {
  const path = new Path2D();
  for (let i = 0; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  return path;
}

/** Fills a shape inside a dark outline, as the drawings do. */
export function inked(
  context: Context,
  path: Path2D,
  colour: string,
  ink: string,
  reach = 0.026,
): void {
  paintBand(context, path, ink, reach);
  fillPath(context, path, colour);
}

/** Draws with the origin at each tile's top left corner in turn. */
export function onEach(
  context: Context,
  tiles: readonly (readonly [number, number])[],
  draw: (x: number, y: number) => void,
): void {
  for (const [x, y] of tiles) {
    context.save();
    context.translate(x, y);
    draw(x, y);
    context.restore();
  }
}
