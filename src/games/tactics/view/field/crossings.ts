import { fillPath, Luck, paintBand, paintOval, shapeOf } from 'gridwright/land';
import type { Box } from 'gridwright/math';
import { isWet, SIDES } from './kinds.ts';
import type { Site } from './site.ts';
import { type Context, inked, line, onEach, slab } from './strokes.ts';
import { paintPost, paintRail, TIMBER_INK } from './timber.ts';

const PLANKS = 5;
const PLANK_COLOURS = ['#d9a560', '#cf9856', '#e0b06c'];
const STEPPING_STONES = [
  [0.22, 0.36],
  [0.52, 0.24],
  [0.78, 0.42],
  [0.3, 0.72],
  [0.66, 0.74],
];

/** Sandy shallows with stepping stones, over the water. */
export function paintFords(context: Context, site: Site, area: Box): void {
  const tiles = site.tilesOf('ford', area);
  if (tiles.length === 0) return;
  const style = { softness: 0.2, swell: -0.05, wobble: 0.03 };
  const shallows = shapeOf((x, y) => site.at(x, y) === 'ford', area, style);
  paintBand(context, shallows, '#8fd6cc70', 0.09);
  fillPath(context, shallows, '#8fd4c8');
  onEach(context, tiles, (tileX, tileY) => {
    const luck = new Luck('ford', tileX, tileY);
    paintOval(context, '#d5dfb070', 0.5, 0.52, 0.38, 0.3);
    for (const [stoneX, stoneY] of STEPPING_STONES) {
      const x = luck.around(stoneX, 0.035);
      const y = luck.around(stoneY, 0.035);
      const size = luck.between(0.085, 0.125);
      paintOval(context, '#f2fff8', x, y + 0.035, size + 0.05, 0.7 * size + 0.04);
      paintOval(context, '#5d6472', x, y + 0.012, size + 0.018, 0.7 * size + 0.03);
      paintOval(context, '#a39a94', x, y + 0.012, size, 0.7 * size + 0.012);
      paintOval(context, '#e2d8c2', x - 0.008, y - 0.012, 0.88 * size, 0.58 * size);
    }
  });
}

/** Planks across the way, and a rail wherever one could fall in. */
export function paintBridges(context: Context, site: Site, area: Box): void {
  const tiles = site.tilesOf('bridge', area);
  const decks = (x: number, y: number) => {
    // The deck rests on each bank, and stops short of open water.
    const [north, east, south, west] = SIDES.map(([dx, dy]) => {
      const look = site.at(x + dx, y + dy);
      if (look === 'bridge') return 0;
      return isWet(look) ? -0.05 : 0.06;
    });
    return { x: -west, y: -north, width: 1 + west + east, height: 1 + north + south };
  };
  onEach(context, tiles, (tileX, tileY) => {
    const { x, y, width, height } = decks(tileX, tileY);
    if (site.at(tileX, tileY + 1) === 'water')
      fillPath(context, slab(x, 1 - 0.1, width, 0.28), '#1f4a8650');
    if (site.at(tileX + 1, tileY) === 'water')
      fillPath(context, slab(0.9, y, 0.2, height), '#1f4a8650');
  });
  onEach(context, tiles, (tileX, tileY) => {
    const { x, y, width, height } = decks(tileX, tileY);
    inked(context, slab(x, y, width, height), '#82492b', TIMBER_INK, 0.02);
  });
  onEach(context, tiles, (x, y) =>
    paintPlanks(context, new Luck('plank', x, y), decks(x, y), site.runsEast(x, y)),
  );
  const facesWater = (x: number, y: number) =>
    SIDES.map(([dx, dy]) => site.at(x + dx, y + dy) === 'water');
  onEach(context, tiles, (x, y) => {
    const [north, east, south, west] = facesWater(x, y);
    if (north) paintRail(context, 0, 0.02, 1, 0.02);
    if (south) paintRail(context, 0, 0.89, 1, 0.89);
    if (west) paintRail(context, 0.07, -0.04, 0.07, 0.96);
    if (east) paintRail(context, 0.93, -0.04, 0.93, 0.96);
  });
  onEach(context, tiles, (x, y) => {
    const [north, east, south, west] = facesWater(x, y);
    for (const end of [0, 1]) {
      if (north) paintPost(context, end, 0.14, 0.22);
      if (south) paintPost(context, end, 1.03, 0.24);
      if (west) paintPost(context, 0.07, end + 0.08, 0.22);
      if (east) paintPost(context, 0.93, end + 0.08, 0.22);
    }
  });
}

function paintPlanks(context: Context, luck: Luck, deck: Box, runsEast: boolean): void {
  // Drawn as if the bridge ran east, then mirrored about the diagonal if it does not.
  if (!runsEast) context.transform(0, 1, 1, 0, 0, 0);
  const [start, side, length, breadth] = runsEast
    ? [deck.x, deck.y, deck.width, deck.height]
    : [deck.y, deck.x, deck.height, deck.width];
  const step = length / PLANKS;
  for (let i = 0; i < PLANKS; i++) {
    const x = start + i * step + 0.012;
    fillPath(
      context,
      slab(x, side + 0.012, step - 0.024, breadth - 0.024, 0.025),
      luck.pick(PLANK_COLOURS),
    );
    paintBand(
      context,
      line(x + 0.02, side + 0.05, x + 0.02, side + breadth - 0.05),
      '#f6d59490',
      0.01,
    );
    const grain = luck.between(0.2, 0.6);
    paintBand(context, line(x + 0.1, grain, x + 0.1, grain + 0.2), '#a8703c90', 0.008);
  }
}
