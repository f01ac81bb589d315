import { TILE } from '../../rules/level.ts';
import { type Area, cellsIn, grown, holds } from './area.ts';
import { type Context, fill, pathOf, pebble } from './brush.ts';
import { APRON, type Land } from './land.ts';
import { Luck } from './luck.ts';
import { type Covers, traceOutlines } from './outline.ts';

/** Darkens the ground under woods in steps, so that it reads as closed between the trunks. */
export function paintWoodFloor(context: Context, land: Land, area: Area): void {
  const shade = (covers: Covers, swell: number, colour: string) => {
    const outlines = traceOutlines(covers, area, { softness: 0.55, swell, wobble: 0.12 });
    fill(context, pathOf(outlines), colour);
  };
  const wooded: Covers = (x, y) => land.isWooded(x, y);
  shade(wooded, 0.42, '#3b7c3e26');
  shade(wooded, 0.06, '#2f72404d');
  shade((x, y) => land.at(x, y) === APRON || land.depth(x, y, 2) >= 2, 0, '#22554880');
}

/** Bare, stony ground under rocks. */
export function paintScree(context: Context, land: Land, area: Area): void {
  const rocky: Covers = (x, y) => land.at(x, y) === TILE.rock;
  const outlines = traceOutlines(rocky, area, { softness: 0.5, swell: 0.1, wobble: 0.1 });
  const path = pathOf(outlines, 0, 0.06);
  fill(context, path, '#7f85628c');
  for (const [x, y] of cellsIn(grown(area, 0.5))) {
    if (!rocky(x, y)) continue;
    const luck = new Luck('scree', x, y);
    for (let left = 3; left > 0; left--) {
      const size = luck.between(0.03, 0.06);
      pebble(context, luck.between(x, x + 1), luck.between(y + 0.5, y + 1.05), size);
    }
  }
}

/** The scorched ground round each lair, and the glow that spills from its mouth. */
export function paintBlight(context: Context, land: Land, area: Area): void {
  for (const { picture, x, y, scale } of land.landmarks) {
    if (picture !== 'lair' || !holds(grown(area, 3.4 * scale), x, y)) continue;
    glow(context, '#3a2848', 'a0', x, y, 3.4 * scale);
    glow(context, '#ff7a30', '90', x, y + 0.45 * scale, 1.3 * scale);
  }
}

function glow(
  context: Context,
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
