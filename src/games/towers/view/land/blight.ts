import { type Box, contains, widen } from 'gridwright/math';
import { glow } from './glow.ts';
import type { Land } from './land.ts';
import type { Country } from './looks/look.ts';

/** The scorched ground round each lair, and the glow that spills from its mouth. */
export function paintBlight(
  context: CanvasRenderingContext2D,
  land: Land,
  area: Box,
  { blight }: Country,
): void {
  const [stain, light] = blight;
  for (const { picture, x, y, scale } of land.landmarks) {
    if (picture !== 'lair' || !contains(widen(area, 3.4 * scale), x, y)) continue;
    glow(context, stain, 'a0', x, y, 3.4 * scale);
    glow(context, light, '90', x, y + 0.45 * scale, 1.3 * scale);
  }
}
