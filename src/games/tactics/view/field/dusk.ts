import { mixColours, paintBand } from 'gridwright/land';
import { type Box, overlaps, widen } from 'gridwright/math';
import type { Site } from './site.ts';
import { type Context, slab } from './strokes.ts';

/** The multiplier that things beyond the map tend towards. */
const DUSK = 0x6c7ca8;
/** Ground darkens a little more at each of these distances from the map. */
const STEPS = [0.1, 0.4, 0.8, 1.3, 1.9, 2.6];

/** Dims the ground beyond the map, and draws the map's edge. */
export function paintDusk(context: Context, { map }: Site, area: Box): void {
  const all = widen(area, 1);
  const dim = (distance: number, multiplier: string) => {
    const beyond = slab(all.x, all.y, all.width, all.height);
    const lit = widen(map, distance);
    if (overlaps(lit, all)) beyond.roundRect(lit.x, lit.y, lit.width, lit.height, distance);
    context.fillStyle = multiplier;
    context.fill(beyond, 'evenodd');
  };
  context.save();
  context.globalCompositeOperation = 'multiply';
  dim(0, '#a6a8bc');
  for (const distance of STEPS) dim(distance, '#eeeff8');
  context.restore();
  paintBand(context, slab(0, 0, map.width, map.height), '#1d2a3a80', 0.03);
  paintBand(context, slab(0.04, 0.04, map.width - 0.08, map.height - 0.08), '#fff6dc50', 0.014);
}

/** The tint of a thing beyond the map, which would have `tint` on it. */
export function inDusk(tint: number, strength: number): number {
  return mixColours(tint, DUSK, strength);
}
