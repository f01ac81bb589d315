import { type Box, contains, widen } from '../math/index.ts';
import { type Context, fillPath, paintBand, paintPebble, paintTuft, pathOf } from './brush.ts';
import { cellsIn } from './cells.ts';
import type { Countryside } from './countryside.ts';
import { Luck } from './luck.ts';
import { type EdgePoint, type Outline, traceOutlines } from './outline.ts';
import type { Palette } from './palette.ts';

/** The water lies this far below the grass, which bares the earth of the far bank. */
const BANK = 0.2;
const GLOW_REACHES = [0.95, 0.8, 0.65, 0.5, 0.35];

export function pondOutlines(land: Countryside, area: Box): Outline[] {
  const style = land.plan.squared
    ? { softness: 0.32, swell: -0.03, wobble: 0.035 }
    : { softness: 0.68, swell: 0.07, wobble: 0.05, sway: 0.08 };
  return traceOutlines((x, y) => land.at(x, y) === 'water', area, style);
}

export function paintPonds(context: Context, land: Countryside, area: Box): void {
  const outlines = pondOutlines(land, area);
  if (outlines.length === 0) return;
  const near = widen(area, 0.5);
  const shore = outlines.flat().filter(({ x, y }) => contains(near, x, y));
  const rim = pathOf(outlines);
  const { pond } = land.palette;
  const [, earth, earthShade] = pond.bank;
  const [water, deep, deepest] = pond.depths;
  if (pond.glow) for (const reach of GLOW_REACHES) paintBand(context, rim, pond.glow, reach);
  paintBand(context, rim, pond.damp, 0.21);
  paintBand(context, rim, pond.rim, 0.11);
  fillPath(context, rim, earth);
  context.save();
  context.clip(rim);
  paintBank(context, land.palette, rim, shore);
  const surface = pathOf(outlines, 0, BANK);
  paintBand(context, surface, earthShade, 0.06);
  // A clip may have jagged edges, so a smooth line goes under it first.
  paintBand(context, surface, pond.foam, 0.015);
  context.clip(surface);
  fillPath(context, surface, water);
  fillPath(context, depths(land, area, 2), deep);
  fillPath(context, depths(land, area, 4), deepest);
  paintBand(context, pathOf(outlines, 0, BANK / 2), pond.shallows, 0.24);
  paintBand(context, surface, pond.foam, 0.055);
  paintBand(context, rim, pond.foam, 0.06);
  paintSurface(context, land, area);
  context.restore();
  paintBand(context, rim, pond.line, 0.02);
  paintShore(context, land.palette, shore);
}

/** The part of the water that lies at the middle of a square of water tiles of this side. */
function depths(land: Countryside, area: Box, side: number): Path2D {
  const covers = (x: number, y: number) =>
    land.at(x, y) === 'water' &&
    cellsIn({ x, y, width: side, height: side }).every((tile) => land.at(...tile) === 'water');
  const shift = (side - 1) / 2;
  const unshifted = { ...area, x: area.x - shift, y: area.y - shift };
  const outlines = traceOutlines(covers, unshifted, {
    softness: 0.65,
    swell: 0.22,
    wobble: 0.08,
    bridges: true,
  });
  return pathOf(outlines, shift, shift + BANK / 2);
}

function paintBank(
  context: Context,
  { pond }: Palette,
  rim: Path2D,
  shore: readonly EdgePoint[],
): void {
  const [lit, , shade] = pond.bank;
  paintBand(context, rim, lit, 0.07);
  for (const { x, y, outY, key } of shore) {
    if (outY > -0.3 || !new Luck('bank', ...key).chance(0.6)) continue;
    const crack = new Path2D();
    crack.moveTo(x, y + 0.06);
    crack.lineTo(x + 0.015, y + BANK);
    paintBand(context, crack, shade, 0.014);
  }
}

function paintSurface(context: Context, land: Countryside, area: Box): void {
  const { inshore, offshore } = land.palette.pond;
  for (const [x, y] of cellsIn(widen(area, 1))) {
    const isWater = (dx: number, dy: number) => land.at(x + dx, y + dy) === 'water';
    if (!isWater(0, 0)) continue;
    const luck = new Luck('pond', x, y);
    const banks = [isWater(-1, 0), isWater(1, 0), isWater(0, -1), isWater(0, 1)].filter(
      (wet) => !wet,
    );
    // Lean away from the banks, whose rounding eats into the tile.
    const spotX =
      luck.around(x + 0.5, 0.15) + 0.2 * (Number(isWater(1, 0)) - Number(isWater(-1, 0)));
    const spotY =
      luck.around(y + 0.6, 0.12) + 0.2 * (Number(isWater(0, 1)) - Number(isWater(0, -1)));
    if (banks.length === 1 && luck.chance(0.55)) inshore(context, luck, spotX, spotY);
    else if (banks.length < 3 && luck.chance(0.5)) offshore(context, luck, spotX, spotY);
  }
}

function paintShore(context: Context, { pond, stone }: Palette, shore: readonly EdgePoint[]): void {
  // Sorted, because an outline starts wherever the area first meets it.
  for (const { x, y, outX, outY, key } of shore.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const luck = new Luck('shore', ...key);
    if (luck.chance(0.1)) {
      paintPebble(context, x + outX * 0.09, y + outY * 0.09, luck.between(0.04, 0.075), stone);
    } else if (pond.tuft && luck.chance(0.22)) {
      paintTuft(
        context,
        pond.tuft,
        x + outX * 0.17,
        y + outY * 0.17 + 0.04,
        luck.between(0.13, 0.2),
      );
    }
  }
}
