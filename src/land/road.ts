import { type Box, contains, widen } from '../math/index.ts';
import type { Painter } from '../stage/index.ts';
import {
  blotch,
  type Context,
  fillPath,
  paintBand,
  paintOval,
  paintPebble,
  paintTuft,
  pathOf,
} from './brush.ts';
import { cellsIn } from './cells.ts';
import type { Countryside } from './countryside.ts';
import { grassColour } from './grass.ts';
import { Luck } from './luck.ts';
import { along, type EdgePoint, type Outline, traceOutlines } from './outline.ts';
import type { Palette } from './palette.ts';

type Road = NonNullable<Palette['road']>;

const RUT_POINTS = 5;

export function roadOutlines(land: Countryside, area: Box): Outline[] {
  // Walkers take the diagonal past a wide bend's outer tile, so it can be rounded off further.
  const sweep = (x: number, y: number) => (land.at(x, y) === 'road' ? 0.36 : 0);
  const style = land.plan.squared
    ? { softness: 0.3, swell: 0.04, wobble: 0.02 }
    : { softness: 0.52, swell: 0.08, wobble: 0.04, sway: 0.13, sweep };
  return traceOutlines((x, y) => land.isTrodden(x, y), area, style);
}

export function paintRoad(context: Context, land: Countryside, area: Box, pave?: Painter): void {
  const { road } = land.palette;
  if (!road) return;
  const outlines = roadOutlines(land, area);
  if (outlines.length === 0) return;
  const path = pathOf(outlines);
  paintBand(context, path, `${grassColour(land, 0.4)}55`, 0.36);
  fillPath(context, path, road.bank);
  context.save();
  context.clip(path);
  const sand = pathOf(outlines, 0.085, 0.15);
  // A clip may have jagged edges, so a smooth line goes under it first.
  paintBand(context, sand, road.edge, 0.015);
  context.clip(sand);
  fillPath(context, sand, road.middle);
  paintBand(context, path, road.margin, 0.48);
  paintBand(context, path, road.edge, 0.25);
  paintWear(context, road, land, area);
  for (const outline of outlines) paintRuts(context, road, outline, area);
  pave?.(context, area);
  context.restore();
  const near = widen(area, 0.5);
  paintVerge(
    context,
    road,
    grassColour(land, 0.2),
    outlines.flat().filter(({ x, y }) => contains(near, x, y)),
  );
}

function paintWear(context: Context, road: Road, land: Countryside, area: Box): void {
  for (const [x, y] of cellsIn(widen(area, 1))) {
    if (!land.isTrodden(x, y)) continue;
    const luck = new Luck('wear', x, y);
    const spot = () => [luck.between(x, x + 1), luck.between(y, y + 1)] as const;
    const colour = luck.pick(road.wear);
    fillPath(context, blotch(luck, ...spot(), luck.between(0.15, 0.42)), colour);
    for (let left = 2; left > 0; left--) {
      paintOval(context, road.grit, ...spot(), luck.between(0.015, 0.035), 0.018);
    }
    if (luck.chance(0.42))
      paintPebble(context, ...spot(), luck.between(0.04, 0.095), land.palette.stone);
    road.tracks?.(context, luck, x + 0.5, y + 0.5);
  }
}

/** Short strokes that follow the road's edge, and so its direction. */
function paintRuts(context: Context, road: Road, outline: Outline, area: Box): void {
  const near = widen(area, 1.6);
  outline.forEach((point, middle) => {
    const luck = new Luck('rut', ...point.key);
    if (!contains(near, point.x, point.y) || !luck.chance(0.15)) return;
    const inset = luck.between(0.36, 0.75);
    const rut = new Path2D();
    for (let step = 0; step < RUT_POINTS; step++) {
      const { x, y, outX, outY } = along(outline, middle + step - (RUT_POINTS - 1) / 2);
      rut.lineTo(x - outX * inset, y - outY * inset);
    }
    paintBand(context, rut, road.rut, luck.between(0.014, 0.026));
  });
}

/** Uneven discs of turf along the edge: all of the dark ones, then the light ones on top. */
function paintVerge(context: Context, road: Road, turf: string, edge: readonly EdgePoint[]): void {
  const clods = edge.map(({ x, y, outX, outY, key }) => {
    const luck = new Luck('verge', ...key);
    const radius = luck.between(0.11, 0.2);
    const out = luck.between(0.03, 0.1);
    return { x: x + outX * out, y: y + outY * out, outX, outY, radius, tufted: luck.chance(0.13) };
  });
  for (const { x, y, radius } of clods) paintOval(context, road.verge, x, y, radius);
  for (const { x, y, outX, outY, radius } of clods) {
    paintOval(context, turf, x + outX * 0.04, y + outY * 0.04 - 0.008, radius + 0.005);
  }
  for (const { x, y, outX, outY, tufted } of clods) {
    if (tufted) paintTuft(context, road.tuft, x + outX * 0.08, y + outY * 0.08 + 0.06, 0.16);
  }
}
