import { type Box, contains, widen } from '../math/index.ts';
import { band, type Context, FULL_TURN, fill, oval, pathOf, pebble, tuft } from './brush.ts';
import { cellsIn } from './cells.ts';
import { Luck } from './luck.ts';
import { type EdgePoint, type Outline, traceOutlines } from './outline.ts';
import type { Survey } from './survey.ts';

/** The water lies this far below the grass, which bares the earth of the far bank. */
const BANK = 0.2;

export function pondOutlines(land: Survey, area: Box): Outline[] {
  const style = land.plan.squared
    ? { softness: 0.32, swell: -0.03, wobble: 0.035 }
    : { softness: 0.68, swell: 0.07, wobble: 0.05, sway: 0.08 };
  return traceOutlines((x, y) => land.at(x, y) === 'water', area, style);
}

export function paintPonds(context: Context, land: Survey, area: Box): void {
  const outlines = pondOutlines(land, area);
  if (outlines.length === 0) return;
  const near = widen(area, 0.5);
  const shore = outlines.flat().filter(({ x, y }) => contains(near, x, y));
  const rim = pathOf(outlines);
  band(context, rim, '#5e9a3c66', 0.21);
  band(context, rim, '#dcc68a', 0.11);
  fill(context, rim, '#94623c');
  context.save();
  context.clip(rim);
  paintBank(context, rim, shore);
  const surface = pathOf(outlines, 0, BANK);
  band(context, surface, '#6b4430', 0.06);
  // A clip may have jagged edges, so a smooth line goes under it first.
  band(context, surface, '#eefcf4', 0.015);
  context.clip(surface);
  fill(context, surface, '#52b8cc');
  fill(context, depths(land, area, 2), '#41a3c8');
  fill(context, depths(land, area, 4), '#3894c0');
  band(context, pathOf(outlines, 0, BANK / 2), '#84d6d4', 0.24);
  band(context, surface, '#eefcf4', 0.055);
  band(context, rim, '#eefcf4', 0.06);
  paintSurface(context, land, area);
  context.restore();
  band(context, rim, '#6e5436', 0.02);
  paintShore(context, shore);
}

/** The part of the water that lies at the middle of a square of water tiles of this side. */
function depths(land: Survey, area: Box, side: number): Path2D {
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

function paintBank(context: Context, rim: Path2D, shore: readonly EdgePoint[]): void {
  band(context, rim, '#b07c48', 0.07);
  for (const { x, y, outY, key } of shore) {
    if (outY > -0.3 || !new Luck('bank', ...key).chance(0.6)) continue;
    const crack = new Path2D();
    crack.moveTo(x, y + 0.06);
    crack.lineTo(x + 0.015, y + BANK);
    band(context, crack, '#6b4430', 0.014);
  }
}

function paintSurface(context: Context, land: Survey, area: Box): void {
  for (const [x, y] of cellsIn(widen(area, 0.5))) {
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
    if (banks.length === 1 && luck.chance(0.55)) paintLily(context, luck, spotX, spotY);
    else if (banks.length < 3 && luck.chance(0.5)) paintRipple(context, luck, spotX, spotY);
  }
}

function paintRipple(context: Context, luck: Luck, x: number, y: number): void {
  const half = luck.between(0.13, 0.22);
  const ripple = new Path2D();
  ripple.moveTo(x - half, y);
  ripple.quadraticCurveTo(x - half / 2, y + 0.07, x, y);
  ripple.quadraticCurveTo(x + half / 2, y + 0.07, x + half, y);
  band(context, ripple, luck.pick(['#e6fbffd0', '#bdeef5a0']), 0.017);
}

function paintLily(context: Context, luck: Luck, x: number, y: number): void {
  const size = luck.between(0.14, 0.2);
  const notch = luck.between(0, FULL_TURN);
  const pad = new Path2D();
  pad.moveTo(x, y);
  pad.ellipse(x, y, size, size * 0.62, 0, notch, notch + FULL_TURN - 0.6);
  pad.closePath();
  oval(context, '#1f4a8640', x + 0.02, y + 0.04, size * 1.12, size * 0.7);
  band(context, pad, '#2c653c', 0.022);
  fill(context, pad, '#7cbc48');
  if (!luck.chance(0.55)) return;
  tuft(context, '#b8487a', x, y + 0.025, 0.22);
  tuft(context, '#ffb3d0', x, y + 0.005, 0.17);
  oval(context, '#fff2a8', x, y - 0.03, 0.03);
}

function paintShore(context: Context, shore: readonly EdgePoint[]): void {
  // Sorted, because an outline starts wherever the area first meets it.
  for (const { x, y, outX, outY, key } of shore.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const luck = new Luck('shore', ...key);
    if (luck.chance(0.1)) {
      pebble(context, x + outX * 0.09, y + outY * 0.09, luck.between(0.04, 0.075));
    } else if (luck.chance(0.22)) {
      tuft(context, '#5e9a3c', x + outX * 0.17, y + outY * 0.17 + 0.04, luck.between(0.13, 0.2));
    }
  }
}
