import type { Luck } from './luck.ts';
import { along, type Outline } from './outline.ts';

export type Context = CanvasRenderingContext2D;

export const FULL_TURN = 2 * Math.PI;

/** A smooth path through the outlines, moved by (dx, dy). */
export function pathOf(outlines: readonly Outline[], dx = 0, dy = 0): Path2D {
  const path = new Path2D();
  for (const outline of outlines) {
    const last = along(outline, -1);
    path.moveTo((last.x + outline[0].x) / 2 + dx, (last.y + outline[0].y) / 2 + dy);
    outline.forEach(({ x, y }, i) => {
      const next = along(outline, i + 1);
      path.quadraticCurveTo(x + dx, y + dy, (x + next.x) / 2 + dx, (y + next.y) / 2 + dy);
    });
    path.closePath();
  }
  return path;
}

/** Fills a path with a colour. */
export function fillPath(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

/** Paints everything within `reach` of the path's line. */
export function paintBand(context: Context, path: Path2D, colour: string, reach: number): void {
  context.strokeStyle = colour;
  context.lineWidth = 2 * reach;
  context.stroke(path);
}

/** Paints an ellipse. */
export function paintOval(
  context: Context,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, FULL_TURN);
  context.fill();
}

/** A lumpy, flattened patch that stays within 1.25 times its radius. */
export function blotch(luck: Luck, x: number, y: number, radius: number): Path2D {
  const lumps = 9;
  const rim = Array.from({ length: lumps }, (_, i) => {
    const reach = radius * luck.between(0.6, 1.25);
    const angle = (FULL_TURN * i) / lumps;
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.62];
  });
  const path = new Path2D();
  path.moveTo((rim[lumps - 1][0] + rim[0][0]) / 2, (rim[lumps - 1][1] + rim[0][1]) / 2);
  rim.forEach(([lumpX, lumpY], i) => {
    const [nextX, nextY] = along(rim, i + 1);
    path.quadraticCurveTo(lumpX, lumpY, (lumpX + nextX) / 2, (lumpY + nextY) / 2);
  });
  return path;
}

/** Three blades of grass, `size` tall. */
export function paintTuft(
  context: Context,
  colour: string,
  x: number,
  y: number,
  size: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.moveTo(x - 0.42 * size, y);
  context.lineTo(x - 0.7 * size, y - 0.72 * size);
  context.lineTo(x - 0.2 * size, y - 0.32 * size);
  context.lineTo(x + 0.02 * size, y - size);
  context.lineTo(x + 0.22 * size, y - 0.32 * size);
  context.lineTo(x + 0.72 * size, y - 0.66 * size);
  context.lineTo(x + 0.42 * size, y);
  context.fill();
}

export type Stone = readonly [shadow: string, base: string, light: string];

export const SANDSTONE: Stone = ['#7d664f99', '#c9b89c', '#f6ecd4'];

/** Paints a small stone. */
export function paintPebble(
  context: Context,
  x: number,
  y: number,
  size: number,
  [shadow, base, light] = SANDSTONE,
): void {
  paintOval(context, shadow, x + 0.15 * size, y + 0.25 * size, size * 1.15, size * 0.8);
  paintOval(context, base, x, y, size, size * 0.7);
  paintOval(context, light, x - 0.2 * size, y - 0.2 * size, size * 0.65, size * 0.42);
}
