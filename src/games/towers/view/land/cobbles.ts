import { cellsIn, fillPath, Luck } from 'gridwright/land';
import { type Box, widen } from 'gridwright/math';
import { TILE } from '../../rules/level.ts';
import type { Land } from './land.ts';
import type { Country } from './looks/look.ts';

const STONES_PER_TILE = 3;
const COURSES_PER_TILE = 4;
/** How far from the castle the paving has thinned out to nothing. */
const REACH = 2.6;

/** Paves the castle's ground and the road up to it. The caller clips to the road. */
export function paintCobbles(
  context: CanvasRenderingContext2D,
  land: Land,
  area: Box,
  country: Country,
): void {
  const yards = cellsIn(widen(area, REACH + 1.5)).filter(([x, y]) => land.at(x, y) === TILE.castle);
  if (yards.length === 0) return;
  for (const [x, y] of cellsIn(widen(area, 0.5))) {
    const near = yards.filter(
      ([yardX, yardY]) => Math.abs(yardX - x) < REACH + 1 && Math.abs(yardY - y) < REACH + 1,
    );
    if (near.length === 0 || !land.isOpen(x, y) || land.at(x, y) === TILE.grass) continue;
    const luck = new Luck('cobble', x, y);
    for (let course = 0; course < COURSES_PER_TILE; course++) {
      for (let stone = 0; stone < STONES_PER_TILE; stone++) {
        const left = x + (stone + (course % 2 ? 0.25 : -0.25)) / STONES_PER_TILE;
        const top = y + course / COURSES_PER_TILE;
        const gaps = near.map(([yardX, yardY]) =>
          Math.hypot(left - yardX - 0.33, top - yardY - 0.4),
        );
        const gap = Math.min(...gaps) - 0.5;
        if (luck.chance(1.45 * (1 - gap / REACH))) paintStone(context, country, luck, left, top);
      }
    }
  }
}

function paintStone(
  context: CanvasRenderingContext2D,
  { cobbles, mortar }: Country,
  luck: Luck,
  left: number,
  top: number,
): void {
  const x = luck.around(left + 0.02, 0.012);
  const y = luck.around(top + 0.015, 0.012);
  const slab = (height: number) => {
    const path = new Path2D();
    path.roundRect(x, y, 1 / STONES_PER_TILE - 0.04, height, 0.07);
    return path;
  };
  fillPath(context, slab(1 / COURSES_PER_TILE - 0.02), mortar);
  fillPath(context, slab(1 / COURSES_PER_TILE - 0.06), luck.pick(cobbles));
}
