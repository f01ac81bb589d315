import { blotch, cellsIn, fillPath, Luck, paintBand, paintTuft } from 'gridwright/land';
import { type Box, widen } from 'gridwright/math';
import { SIDES } from './kinds.ts';
import type { Site } from './site.ts';
import { type Context, line, onEach, slab } from './strokes.ts';

const FLAGS = ['#d9c8a6', '#d4c2a0', '#dfcfae', '#d1c1a6'];
/** Ways to cut a tile into flagstones, each as x, y, width and height. */
const CUTS = [
  [
    [0, 0, 0.6, 0.5],
    [0.6, 0, 0.4, 0.5],
    [0, 0.5, 0.4, 0.5],
    [0.4, 0.5, 0.6, 0.5],
  ],
  [
    [0, 0, 0.5, 0.6],
    [0.5, 0, 0.5, 0.4],
    [0, 0.6, 0.5, 0.4],
    [0.5, 0.4, 0.5, 0.6],
  ],
  [
    [0, 0, 1, 0.45],
    [0, 0.45, 0.55, 0.55],
    [0.55, 0.45, 0.45, 0.55],
  ],
  [
    [0, 0, 0.45, 0.55],
    [0.45, 0, 0.55, 0.55],
    [0, 0.55, 1, 0.45],
  ],
];
const CARPET_INSET = 0.1;

/** Flagstones whose joints are deepest between tiles. */
export function paintFloors(context: Context, site: Site, area: Box): void {
  const tiles = cellsIn(widen(area, 0.5)).filter(([x, y]) => site.hasFloor(x, y));
  onEach(context, tiles, () =>
    fillPath(context, slab(-0.025, -0.025, 1.05, 1.07, 0.06), '#7d7068'),
  );
  onEach(context, tiles, () => fillPath(context, slab(-0.01, -0.01, 1.02, 1.02, 0.03), '#ad9c88'));
  onEach(context, tiles, (tileX, tileY) => {
    const luck = new Luck('flags', tileX, tileY);
    context.transform(0.97, 0, 0, 0.97, 0.015, 0.015);
    fillPath(context, slab(0, 0, 1, 1, 0.07), '#c4b296');
    for (const [x, y, width, height] of luck.pick(CUTS)) {
      fillPath(
        context,
        slab(x + 0.01, y + 0.01, width - 0.02, height - 0.025, 0.06),
        luck.pick(FLAGS),
      );
      paintBand(context, line(x + 0.07, y + 0.03, x + width - 0.1, y + 0.03), '#f6ecd470', 0.012);
    }
    if ((tileX + tileY) % 2 === 0) fillPath(context, slab(0, 0, 1, 1, 0.07), '#6a50600d');
    const [x, y] = [luck.between(0.25, 0.7), luck.between(0.25, 0.7)];
    if (luck.chance(0.14))
      paintBand(
        context,
        line(x, y, x + 0.07, y + 0.05, x + 0.06, y + 0.13, x + 0.14, y + 0.19),
        '#a8967f',
        0.009,
      );
    else if (luck.chance(0.25)) fillPath(context, blotch(luck, x, y, 0.18), '#a8967f2c');
    const bordersGrass = SIDES.some(([dx, dy]) => site.at(tileX + dx, tileY + dy) === 'grass');
    if (bordersGrass && luck.chance(0.6)) paintTuft(context, '#8fa850', x, 0.98, 0.13);
  });
}

/** A red runner with a gold border. Each ring is laid on all tiles before the next. */
export function paintCarpets(context: Context, site: Site, area: Box): void {
  const tiles = site.tilesOf('carpet', area);
  const rings = [
    [0, '#6e2630'],
    [0.025, '#963640'],
    [0.075, '#e6b455'],
    [0.11, '#a63e44'],
  ] as const;
  for (const [depth, colour] of rings) {
    const inset = CARPET_INSET + depth;
    const cloth = new Path2D();
    for (const [x, y] of tiles) {
      const has = (dx: number, dy: number) => site.at(x + dx, y + dy) === 'carpet';
      const size = 1 - 2 * inset;
      cloth.rect(x + inset, y + inset, size, size);
      for (const step of [-1, 1]) {
        if (has(step, 0)) cloth.rect(x + inset + step / 2, y + inset, size, size);
        if (has(0, step)) cloth.rect(x + inset, y + inset + step / 2, size, size);
        for (const down of [-1, 1]) {
          if (!has(step, 0) || !has(0, down) || !has(step, down)) continue;
          cloth.rect(x + inset + step / 2, y + inset + down / 2, size, size);
        }
      }
    }
    fillPath(context, cloth, colour);
  }
  onEach(context, tiles, () => {
    const diamond = (reach: number) =>
      line(0.5, 0.5 - reach, 0.5 + reach, 0.5, 0.5, 0.5 + reach, 0.5 - reach, 0.5);
    fillPath(context, diamond(0.2), '#8c323e');
    fillPath(context, diamond(0.12), '#d98a4c');
    fillPath(context, diamond(0.06), '#8c323e');
  });
}
