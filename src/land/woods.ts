import { mixColours } from '../math/internal.ts';
import type { Countryside } from './countryside.ts';
import { drift, Luck } from './luck.ts';
import type { Prop } from './prop.ts';
import { TREE_SIZES, type TreePicture } from './trees.ts';

/** How much of an open tile a crown may cover, from the south. */
const OVERHANG = 0.32;
const LEAST_SCALE = 0.55;
const FULL_DEPTH = 5;
const SHOWY: readonly TreePicture[] = ['tree-autumn', 'tree-autumn', 'tree-fruit', 'tree-blossom'];

export function treeOn(
  land: Countryside,
  tileX: number,
  tileY: number,
): Prop<TreePicture> | undefined {
  if (!land.isWooded(tileX, tileY)) return undefined;
  const luck = new Luck('tree', tileX, tileY);
  const depth = land.depth(tileX, tileY, FULL_DEPTH);

  // Crowns in the depths are wide enough to close over a missing tree.
  if (depth > 2.5 && (tileX + 2 * tileY) % 4 === 0) return undefined;
  const [x, y] = footOn(land, luck, tileX, tileY, depth);
  const pine = isPine(land, tileX, tileY);
  const headroom = headroomAt(land, x, y);
  // Bright crowns keep to the front, where neither other trees nor the tint of the depths spoil them.
  const showy =
    land.isOpen(tileX, tileY + 1) && !land.plan.landmarkBy?.(tileX, tileY) && luck.chance(0.3);
  const picture = pine
    ? pickPine(luck, headroom, showy)
    : pickBroadleaf(luck, x, y, headroom, showy);
  const wanted = luck.between(0.92, 1.2) + 0.09 * (depth - 1);
  const fitting = (headroom / TREE_SIZES[picture].height) * luck.between(0.88, 1);
  const scale = Math.max(LEAST_SCALE, Math.min(wanted, fitting));
  const shade = (depth - 1) / (FULL_DEPTH - 1) + (land.at(tileX, tileY) === 'wilds' ? 0.12 : 0);
  // In steps, as the canvas renderer keeps a copy of a picture for each of its tints.
  const darkness = Math.round(8 * luck.around(shade, 0.12) * (pine ? 0.75 : 1)) / 8;
  const tint = mixColours(0xffffff, land.palette.woods.deepestTint, darkness);
  // Never flipped: the light comes from the left.
  return { picture, x, y, scale, flip: false, tint };
}

function footOn(
  land: Countryside,
  luck: Luck,
  x: number,
  y: number,
  depth: number,
): [number, number] {
  // Odd rows and columns are staggered, which hides the grid.
  if (depth > 1.5) {
    return [
      luck.around(x + (y % 2 ? 0.27 : 0.73), 0.25),
      luck.around(y + (x % 2 ? 0.3 : 0.7), 0.28),
    ];
  }
  const away = Number(land.isOpen(x - 1, y)) - Number(land.isOpen(x + 1, y));
  const footX = luck.around(x + 0.5 + 0.2 * away, away ? 0.18 : 0.14);
  const lowest = land.isOpen(x, y - 1) ? 0.8 : 0.55;
  return [footX, land.behindLandmark(x, luck.between(y + lowest, y + 0.96))];
}

/** The wilds carry on the woods at the map's edge, and drift into stands of their own. */
function isPine(land: Countryside, x: number, y: number): boolean {
  if (land.at(x, y) !== 'wilds') return land.at(x, y) === 'pine';
  const luck = new Luck('stand', x, y);
  const clamp = (value: number, size: number) => Math.max(0, Math.min(size - 1, Math.round(value)));
  const edge = land.at(
    clamp(luck.around(x, 1.5), land.plan.width),
    clamp(luck.around(y, 1.5), land.plan.height),
  );
  const pineShare = edge === 'pine' ? 0.85 : edge === 'tree' ? 0.22 : 0.45;
  return luck.around(drift('stand', x / 4, y / 4), 0.12) < pineShare;
}

/** How tall a thing at this foot may be before it hides too much of what is not woods. */
function headroomAt(land: Countryside, x: number, y: number): number {
  // A landmark may be drawn wider than its tiles.
  const spread = land.plan.landmarkBy?.(Math.floor(x), Math.floor(y)) ? 1 : 0.3;
  const columns = [Math.floor(x - spread), Math.floor(x), Math.floor(x + spread)];
  for (let row = Math.floor(y) - 1; row > y - 5; row--) {
    const seen = (column: number) => !land.isWooded(column, row);
    if (!columns.some(seen)) continue;
    if (columns.some((column) => land.plan.isKeptClear?.(column, row))) return y - (row + 1);
    // A tree that stands alone must still look like a tree.
    const alone = !land.isWooded(Math.floor(x), Math.floor(y) + 1);
    return y - (row + 1) + OVERHANG + (alone ? 0.3 : 0);
  }
  return Number.POSITIVE_INFINITY;
}

function pickPine(luck: Luck, headroom: number, showy: boolean): TreePicture {
  if (showy && luck.chance(0.7)) return 'larch';
  return luck.pick(
    headroom < 1.5 ? ['pine-3', 'pine-3', 'pine'] : ['pine', 'pine', 'pine-2', 'pine-3'],
  );
}

function pickBroadleaf(
  luck: Luck,
  x: number,
  y: number,
  headroom: number,
  showy: boolean,
): TreePicture {
  if (showy) return luck.pick(SHOWY);
  if (headroom < 1.3 && luck.chance(0.45)) return 'thicket';

  if (headroom > 1.5 && drift('grove', x / 3, y / 3) > 0.66 && luck.chance(0.6)) {
    return luck.pick(['birch', 'poplar']);
  }
  return luck.pick(['tree', 'tree-2', 'oak']);
}
