import { type Box, widen } from '../math/index.ts';
import { type Context, fillPath, paintPebble, pathOf } from './brush.ts';
import { cellsIn } from './cells.ts';
import type { Countryside } from './countryside.ts';
import { Luck } from './luck.ts';
import { type Covers, traceOutlines } from './outline.ts';
import { shapeOf } from './shape.ts';

/** Darkens the ground under woods in steps, so that it reads as closed between the trunks. */
export function paintWoodFloor(context: Context, land: Countryside, area: Box): void {
  const shade = (covers: Covers, swell: number, colour: string) => {
    fillPath(context, shapeOf(covers, area, { softness: 0.55, swell, wobble: 0.12 }), colour);
  };
  const wooded: Covers = (x, y) => land.isWooded(x, y);
  const [fringe, inside, depths] = land.palette.woods.floor;
  shade(wooded, 0.42, fringe);
  shade(wooded, 0.06, inside);
  shade((x, y) => land.at(x, y) === 'wilds' || land.depth(x, y, 2) >= 2, 0, depths);
}

/** Bare, stony ground under rocks. */
export function paintScree(context: Context, land: Countryside, area: Box): void {
  const { scree, stone } = land.palette;
  if (!scree) return;
  const rocky: Covers = (x, y) => land.at(x, y) === 'rock';
  const outlines = traceOutlines(rocky, area, { softness: 0.5, swell: 0.1, wobble: 0.1 });
  const path = pathOf(outlines, 0, 0.06);
  fillPath(context, path, scree);
  for (const [x, y] of cellsIn(widen(area, 0.5))) {
    if (!rocky(x, y)) continue;
    const luck = new Luck('scree', x, y);
    for (let left = 3; left > 0; left--) {
      const size = luck.between(0.03, 0.06);
      paintPebble(context, luck.between(x, x + 1), luck.between(y + 0.5, y + 1.05), size, stone);
    }
  }
}
