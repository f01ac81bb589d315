import { type Box, widen } from '../math/index.ts';
import { mixColours } from '../math/internal.ts';
import { blotch, type Context, fillPath } from './brush.ts';
import { cellsIn } from './cells.ts';
import { cssColour } from './colour.ts';
import type { Countryside } from './countryside.ts';
import { drift, Luck } from './luck.ts';
import type { Palette } from './palette.ts';

/** The map's own green, made paler by `sun` from 0 to 1. */
export function grassColour(land: Countryside, sun = 0): string {
  return cssColour(mixColours(land.plan.green, land.palette.turf.sunlit, sun));
}

/** The opaque base of all ground. */
export function paintTurf(context: Context, land: Countryside, area: Box): void {
  const { broadBlotches, fineBlotches, chequer, joint } = land.palette.turf;
  const blotches = [
    { spacing: 3.5, radius: 2.5, colours: broadBlotches },
    { spacing: 1.5, radius: 0.62, colours: fineBlotches },
  ];
  const padded = widen(area, 1);
  context.fillStyle = grassColour(land);
  context.fillRect(padded.x, padded.y, padded.width, padded.height);
  for (const { spacing, radius, colours } of blotches) {
    for (const [column, row] of cellsIn(widen(area, radius * 1.25), spacing)) {
      const luck = new Luck(`blotch ${spacing}`, column, row);
      const x = luck.between(column, column + 1) * spacing;
      const y = luck.between(row, row + 1) * spacing;
      fillPath(context, blotch(luck, x, y, radius * luck.between(0.55, 1)), luck.pick(colours));
    }
  }
  context.fillStyle = chequer;
  for (const [x, y] of cellsIn(area)) {
    if ((x + y) % 2 === 0 && land.isOpen(x, y)) context.fillRect(x, y, 1, 1);
  }
  if (!joint) return;
  context.strokeStyle = joint;
  context.lineWidth = 0.025;
  for (const [x, y] of cellsIn(area)) {
    if (!land.isOpen(x, y)) continue;
    context.beginPath();
    context.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.1);
    context.stroke();
  }
}

/** What lies or grows on the turf: in a meadow, tufts, clover and flowers. */
export function paintGrowth(context: Context, land: Countryside, area: Box): void {
  const { growth } = land.palette;
  if (!growth) return;
  for (const [x, y] of cellsIn(widen(area, 0.5))) {
    const luck = new Luck('growth', x, y);
    if (land.isWooded(x, y)) {
      growth.sprig(context, growth.underTrees, luck.between(x, x + 1), luck.between(y, y + 1), 0.2);
    } else {
      paintSprigs(context, growth, luck, x, y);
    }
    // A verge or a bank would cut the flowers in half.
    const beside = [
      land.at(x, y),
      land.at(x - 1, y),
      land.at(x + 1, y),
      land.at(x, y - 1),
      land.at(x, y + 1),
    ];
    if (beside.some((tile) => tile !== 'grass')) continue;
    const bloom = drift('bloom', x / 2.5, y / 2.5);
    if (luck.chance(bloom > 0.66 ? 0.5 : 0.04)) growth.bloom(context, luck, x + 0.5, y + 0.5);
    else if (luck.chance(0.2)) growth.patch(context, luck, x + 0.5, y + 0.5);
  }
}

function paintSprigs(
  context: Context,
  growth: NonNullable<Palette['growth']>,
  luck: Luck,
  x: number,
  y: number,
): void {
  const count = Math.floor(luck.between(0.3, 1.3) + 3.5 * drift('lush', x / 2, y / 2) ** 2);
  for (let i = 0; i < count; i++) {
    const colour = luck.pick(growth.sprigs);
    const size = luck.between(0.12, 0.22);
    growth.sprig(context, colour, luck.between(x, x + 1), luck.between(y, y + 1), size);
  }
}
