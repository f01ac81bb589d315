import { type Countryside, cellsIn, drift, Luck, type Prop, TREE_SIZES } from 'gridwright/land';
import { type Box, contains, widen } from 'gridwright/math';
import { inDusk } from './dusk.ts';
import { isWet, SIDES } from './kinds.ts';
import { BRAMBLES, CRAGS, CRATES, HOUSES, OUT_OF_SEASON, SHELVES } from './pictures.ts';
import type { Site } from './site.ts';

const NO_TINT = 0xffffff;
/** How far a tree beside the map may lean over it, its shadow included. */
const OVERHANG = 0.2;

export function placeScenery(site: Site, countryside: Countryside, area: Box): Prop[] {
  // A tree that makes way for the map may step off its own tile.
  return cellsIn(widen(area, 1))
    .flatMap(([x, y]) => {
      if (contains(site.map, x, y)) return propsOn(site, x, y);
      const props = [...propsOn(site, x, y), ...wildTreesOn(site.map, countryside, x, y)];
      // Furniture is paler than leaves, and would otherwise catch the eye.
      const strength = site.hasFloor(x, y) ? 1 : 0.6;
      return props.map((prop) => ({ ...prop, tint: inDusk(prop.tint, strength) }));
    })
    .filter(({ x, y }) => contains(area, x, y));
}

function wildTreesOn(map: Box, countryside: Countryside, tileX: number, tileY: number): Prop[] {
  const tree = countryside.treeOn(tileX, tileY);
  if (!tree) return [];
  const { height, reach } = TREE_SIZES[tree.picture];
  const room = reach * tree.scale - OVERHANG;
  let { x } = tree;
  if (tree.y > 0 && tree.y - height * tree.scale < map.height - OVERHANG) {
    if (tileX < 0) x = Math.min(x, -room);
    if (tileX >= map.width) x = Math.max(x, map.width + room);
  }
  return [{ ...tree, x, picture: OUT_OF_SEASON[tree.picture] ?? tree.picture }];
}

/** On walkable tiles they keep to the back, and what stands before a unit's feet is low. */
function propsOn(site: Site, tileX: number, tileY: number): Prop[] {
  const luck = new Luck('prop', tileX, tileY);
  // Never flipped: the light comes from the left.
  const prop = (picture: string, x: number, y: number, scale = 1): Prop => ({
    picture,
    x: tileX + x,
    y: tileY + y,
    scale,
    flip: false,
    tint: NO_TINT,
  });
  const sapling = (x: number, y: number) =>
    prop(
      pickSapling(luck, tileX, tileY),
      luck.around(x, 0.03),
      luck.around(y, 0.03),
      luck.between(0.88, 1),
    );
  switch (site.at(tileX, tileY)) {
    case 'forest':
      return [sapling(0.5, 0.42), sapling(0.23, 0.63), sapling(0.77, 0.66)];
    case 'rock':
      return [prop(luck.pick(CRAGS), luck.around(0.48, 0.03), 0.84, luck.between(0.9, 1))];
    case 'house':
      // Neighbours never match.
      return [prop(HOUSES[(tileX + 2 * tileY) % HOUSES.length], 0.5, 0.9)];
    case 'pillar':
      return [prop('pillar', 0.5, 0.86, 0.95)];
    case 'shelves':
      return [prop(luck.pick(SHELVES), 0.5, 0.9)];
    case 'crates':
      return [prop(luck.pick(CRATES), 0.5, 0.84)];
    case 'fort':
      return [prop('fort-back', 0.5, 0.55), prop('fort-front', 0.5, 0.94)];
    case 'brambles':
      return [
        prop(luck.pick(BRAMBLES), luck.around(0.4, 0.05), 0.42),
        prop(luck.pick(BRAMBLES), 0.72, luck.around(0.7, 0.04), 0.72),
        prop(luck.pick(BRAMBLES), 0.27, luck.around(0.88, 0.03), 0.66),
      ];
    case 'marsh':
      return luck.chance(0.7)
        ? [prop('reeds', luck.pick([0.22, 0.78]), luck.between(0.32, 0.5), luck.between(0.6, 0.75))]
        : [];
    case 'water': {
      // A pool or an inlet has no room for lilies, and would look like a tub.
      const wet = SIDES.filter(([dx, dy]) => isWet(site.at(tileX + dx, tileY + dy)));
      return wet.length < 2 ? [prop('reeds', 0.22, 0.5, 0.75), prop('reeds', 0.8, 0.88, 0.55)] : [];
    }
    default:
      return [];
  }
}

function pickSapling(luck: Luck, x: number, y: number): string {
  if (luck.around(drift('stand', x / 4, y / 4), 0.2) < 0.38) return 'sapling-pine';
  return luck.chance(0.12) ? 'sapling-gold' : 'sapling';
}
