import { cellsIn, Luck, TREE_SIZES } from 'gridwright/land';
import { type Box, contains, widen } from 'gridwright/math';
import { TILE } from '../../rules/level.ts';
import { crowdOn } from './crowd.ts';
import { hasMast } from './lamplight.ts';
import type { Land } from './land.ts';
import { NO_TINT, type Prop } from './prop.ts';
import { ROCKS, type Role } from './roles.ts';
import { triflesOn } from './trifles.ts';

/** Enemies and towers are wider than their tiles by up to this on each side. */
const ELBOW_ROOM = 0.3;

/** The standing things whose feet are in an area, in no particular order. */
export function placeScenery(land: Land, area: Box): Prop[] {
  const near = land.landmarks.filter(({ x, y, plot }) =>
    contains(widen(area, 1 + Math.max(plot.width, plot.height)), x, y),
  );
  const landmarks = near.map(({ picture, x, y, scale }) => solid(picture, x, y, scale));
  const { tiles } = land;
  if (tiles) {
    return cast(land, landmarks).filter(
      ({ picture, x, y }) => tiles.hasPicture(picture) && contains(area, x, y),
    );
  }
  const rest = cellsIn(area)
    .filter(([x, y]) => !near.some(({ plot }) => contains(plot, x + 0.5, y + 0.5)))
    .flatMap(([x, y]) =>
      land.look.country || land.countryside.at(x, y) !== 'wilds'
        ? cast(land, propsOn(land, x, y))
        : crowdOn(land, x, y),
    );
  return [...cast(land, landmarks), ...rest].filter(({ x, y }) => contains(area, x, y));
}

/** Gives each part the landscape's own picture. */
function cast({ look }: Land, parts: readonly Prop<Role>[]): Prop[] {
  return parts.flatMap((part) => {
    const picture = look.cast[part.picture];
    return picture ? [{ ...part, picture }] : [];
  });
}

/** Each foot stays on its own tile, so that areas can be asked for one by one. */
function propsOn(land: Land, x: number, y: number): Prop<Role>[] {
  switch (land.at(x, y)) {
    case TILE.rock:
      return rocksOn(land, x, y);
    case TILE.water:
      return [...reedsOn(land, x, y), ...afloatOn(land, x, y)];
    case TILE.grass:
      return triflesOn(land, x, y);
    default:
      return treesOn(land, x, y);
  }
}

function treesOn(land: Land, x: number, y: number): Prop<Role>[] {
  const { countryside, look } = land;
  const grown = countryside.treeOn(x, y);
  if (!grown) return [];
  const isHedge = !look.country && land.at(x, y) === TILE.pine && !hasMast(land, x, y);
  const tree = isHedge ? ({ ...grown, picture: 'thicket' } as const) : grown;
  const height = TREE_SIZES[tree.picture].height * tree.scale;
  const reach = TREE_SIZES[tree.picture].reach * tree.scale;
  const box = { x: tree.x - reach, y: tree.y - height, width: 2 * reach, height };
  const hides = cellsIn(widen(box, ELBOW_ROOM)).some((tile) => countryside.isOpen(...tile));
  return [{ ...tree, kind: hides ? 'solid' : 'deep' }];
}

function rocksOn(land: Land, x: number, y: number): Prop<Role>[] {
  const luck = new Luck('rock', x, y);
  const sheltered = !land.isOpen(x, y - 1);
  const picture = sheltered && luck.chance(0.55) ? 'crag' : luck.pick(ROCKS);
  const scale = luck.around(sheltered ? 1.18 : 1.02, 0.1);
  const footY = land.countryside.behindLandmark(x, luck.around(y + 0.76, 0.07));
  const tint = land.landmarkBy(x, y)?.picture === 'lair' ? land.look.country?.caveTint : undefined;
  return [{ ...solid(picture, luck.around(x + 0.5, 0.1), footY, scale), tint: tint ?? NO_TINT }];
}

function reedsOn(land: Land, x: number, y: number): Prop<Role>[] {
  const luck = new Luck('reeds', x, y);
  const dry = (dx: number, dy: number) => Number(land.at(x + dx, y + dy) !== TILE.water);
  const side = dry(1, 0) - dry(-1, 0);
  if (side === 0 || !luck.chance(0.42)) return [];
  const footY = luck.around(y + 0.65 + 0.15 * dry(0, -1), 0.1);
  const reeds = solid('reeds', x + 0.5 + 0.2 * side, footY, luck.between(0.8, 1.1));
  return [{ ...reeds, flip: luck.chance(0.5) }];
}

/** Each patch of 3 × 3 tiles has one spot where something may float, if the water is wide there. */
function afloatOn(land: Land, x: number, y: number): Prop<Role>[] {
  if (x % 3 !== 1 || y % 3 !== 1) return [];
  const around = cellsIn(widen({ x, y, width: 1, height: 1 }, 1));
  if (around.some((tile) => land.at(...tile) !== TILE.water)) return [];
  const luck = new Luck('afloat', x, y);
  if (luck.chance(0.2)) return [];
  const picture = (x + y) % 2 ? 'boat' : 'ducks';
  return [solid(picture, luck.around(x + 0.5, 0.3), luck.around(y + 0.6, 0.3), 1)];
}

function solid(picture: Role, x: number, y: number, scale: number): Prop<Role> {
  return { picture, x, y, scale, flip: false, tint: NO_TINT, kind: 'solid' };
}
