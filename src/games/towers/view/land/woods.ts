import { TILE } from '../../rules/level.ts';
import { cellsIn, grown } from './area.ts';
import { APRON, type Land } from './land.ts';
import { drift, Luck } from './luck.ts';
import { TREE_SIZES, type TreePicture } from './pictures.ts';
import type { Prop } from './prop.ts';

/** How much of an open tile a crown may cover, from the south. */
const OVERHANG = 0.38;
/** Enemies and towers are wider than their tiles by up to this on each side. */
const ELBOW_ROOM = 0.3;
const FULL_DEPTH = 5;
/** The multiplier that turns leaves to about #225548. */
const DEEPEST_TINT = [0x62, 0x8c, 0xa8];

/** The trees whose feet are on a wooded tile. */
export function treesOn(land: Land, tileX: number, tileY: number): Prop[] {
  const luck = new Luck('tree', tileX, tileY);
  const depth = land.depth(tileX, tileY, FULL_DEPTH);
  const atEdge = depth < 1.5;
  // Crowns in the depths are wide enough to close over a missing tree.
  if (depth > 2.5 && (tileX + 2 * tileY) % 4 === 0) return [];
  // Odd rows and columns are staggered, which hides the grid.
  const x = luck.around(tileX + (tileY % 2 ? 0.36 : 0.64), atEdge ? 0.12 : 0.3);
  const y = tileY + (atEdge ? luck.between(0.68, 0.96) : luck.around(tileX % 2 ? 0.3 : 0.7, 0.28));
  const pine = isPine(land, tileX, tileY);
  const headroom = headroomAt(land, x, y);
  const picture = pine ? pickPine(luck, headroom) : pickBroadleaf(luck, x, y, depth, headroom);
  const wanted = luck.between(0.92, 1.2) + 0.075 * (depth - 1);
  const scale = Math.min(wanted, (headroom / TREE_SIZES[picture].height) * luck.between(0.92, 1));
  const shade = (depth - 1) / (FULL_DEPTH - 1) + (land.at(tileX, tileY) === APRON ? 0.12 : 0);
  const tint = tintAt(luck.around(shade, 0.12) * (pine ? 0.75 : 1));
  const kind = hidesOpenGround(land, picture, x, y, scale) ? 'solid' : 'deep';
  // Never flipped: the light comes from the left.
  return [{ picture, x, y, scale, flip: false, tint, kind }];
}

/** The apron carries on the woods at the map's edge, and drifts into stands of its own. */
function isPine(land: Land, x: number, y: number): boolean {
  if (land.at(x, y) !== APRON) return land.at(x, y) === TILE.pine;
  const luck = new Luck('stand', x, y);
  const clamp = (value: number, size: number) => Math.max(0, Math.min(size - 1, Math.round(value)));
  const edge = land.at(
    clamp(luck.around(x, 1.5), land.width),
    clamp(luck.around(y, 1.5), land.height),
  );
  const pineShare = edge === TILE.pine ? 0.85 : edge === TILE.tree ? 0.22 : 0.45;
  return luck.around(drift('stand', x / 4, y / 4), 0.12) < pineShare;
}

/** How tall a thing at this foot may be before it hides too much open ground or water. */
function headroomAt(land: Land, x: number, y: number): number {
  const columns = [Math.floor(x - 0.3), Math.floor(x), Math.floor(x + 0.3)];
  for (let row = Math.floor(y) - 1; row > y - 5; row--) {
    const seen = (column: number) =>
      land.isOpen(column, row) || land.at(column, row) === TILE.water;
    if (!columns.some(seen)) continue;
    // A tree that stands alone must still look like a tree.
    const alone = !land.isWooded(Math.floor(x), Math.floor(y) + 1);
    return y - (row + 1) + OVERHANG + (alone ? 0.3 : 0);
  }
  return Number.POSITIVE_INFINITY;
}

function pickPine(luck: Luck, headroom: number): TreePicture {
  return luck.pick(
    headroom < 1.5 ? ['pine-3', 'pine-3', 'pine'] : ['pine', 'pine', 'pine-2', 'pine-3'],
  );
}

function pickBroadleaf(
  luck: Luck,
  x: number,
  y: number,
  depth: number,
  headroom: number,
): TreePicture {
  if (headroom < 1.3 && luck.chance(0.45)) return 'thicket';
  // Bright crowns keep to the edge, where the blue tint of the depths cannot muddy them.
  if (depth < 1.5 && luck.chance(0.2)) {
    return luck.pick(['tree-autumn', 'tree-autumn', 'tree-fruit', 'tree-fruit', 'tree-blossom']);
  }
  if (headroom > 1.5 && drift('grove', x / 3, y / 3) > 0.66 && luck.chance(0.6)) {
    return luck.pick(['birch', 'poplar']);
  }
  return luck.pick(['tree', 'tree-2', 'oak']);
}

function tintAt(shade: number): number {
  const part = Math.max(0, Math.min(1, shade));
  return DEEPEST_TINT.reduce(
    (tint, deepest) => (tint << 8) | Math.round(255 + (deepest - 255) * part),
    0,
  );
}

function hidesOpenGround(
  land: Land,
  picture: TreePicture,
  x: number,
  y: number,
  scale: number,
): boolean {
  const height = TREE_SIZES[picture].height * scale;
  const reach = TREE_SIZES[picture].reach * scale;
  const box = { x: x - reach, y: y - height, width: 2 * reach, height };
  return cellsIn(grown(box, ELBOW_ROOM)).some(([column, row]) => land.isOpen(column, row));
}
