import { type Box, contains, widen } from 'gridwright/math';
import type { Land } from './land.ts';

/** The scorched ground round each lair, and the glow that spills from its mouth. */
export function paintBlight(context: CanvasRenderingContext2D, land: Land, area: Box): void {
  for (const { picture, x, y, scale } of land.landmarks) {
    if (picture !== 'lair' || !contains(widen(area, 3.4 * scale), x, y)) continue;
    glow(context, '#3a2848', 'a0', x, y, 3.4 * scale);
    glow(context, '#ff7a30', '90', x, y + 0.45 * scale, 1.3 * scale);
  }
}

function glow(
  context: CanvasRenderingContext2D,
  colour: string,
  alpha: string,
  x: number,
  y: number,
  radius: number,
): void {
  context.save();
  context.transform(radius, 0, 0, 0.62 * radius, x, y);
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0.25, colour + alpha);
  gradient.addColorStop(1, `${colour}00`);
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}
