import { TILE } from '../../rules/level.ts';
import { type Area, cellsIn, grown, holds } from './area.ts';
import type { Land } from './land.ts';
import { Luck } from './luck.ts';
import { ROCKS } from './pictures.ts';
import { NO_TINT, type Prop } from './prop.ts';
import { triflesOn } from './trifles.ts';
import { treesOn } from './woods.ts';

/** The standing things whose feet are in an area, in no particular order. */
export function placeScenery(land: Land, area: Area): Prop[] {
  const near = land.landmarks.filter(({ x, y, plot }) =>
    holds(grown(area, 1 + Math.max(plot.width, plot.height)), x, y),
  );
  const landmarks = near.map(({ picture, x, y, scale }) => solid(picture, x, y, scale));
  const rest = cellsIn(area)
    .filter(([x, y]) => !near.some(({ plot }) => holds(plot, x + 0.5, y + 0.5)))
    .flatMap(([x, y]) => propsOn(land, x, y));
  return [...landmarks, ...rest].filter(({ x, y }) => holds(area, x, y));
}

/** Each foot stays on its own tile, so that areas can be asked for one by one. */
function propsOn(land: Land, x: number, y: number): Prop[] {
  if (land.isWooded(x, y)) return treesOn(land, x, y);
  switch (land.at(x, y)) {
    case TILE.rock:
      return rocksOn(land, x, y);
    case TILE.water:
      return reedsOn(land, x, y);
    case TILE.grass:
      return triflesOn(land, x, y);
    default:
      return [];
  }
}

function rocksOn(land: Land, x: number, y: number): Prop[] {
  const luck = new Luck('rock', x, y);
  const sheltered = !land.isOpen(x, y - 1);
  const picture = sheltered && luck.chance(0.55) ? 'crag' : luck.pick(ROCKS);
  const scale = luck.around(sheltered ? 1.08 : 0.96, 0.1);
  return [solid(picture, luck.around(x + 0.5, 0.1), luck.around(y + 0.76, 0.07), scale)];
}

function reedsOn(land: Land, x: number, y: number): Prop[] {
  const luck = new Luck('reeds', x, y);
  const dry = (dx: number, dy: number) => Number(land.at(x + dx, y + dy) !== TILE.water);
  const side = dry(1, 0) - dry(-1, 0);
  if (side === 0 || !luck.chance(0.42)) return [];
  const footY = luck.around(y + 0.65 + 0.15 * dry(0, -1), 0.1);
  const reeds = solid('reeds', x + 0.5 + 0.2 * side, footY, luck.between(0.8, 1.1));
  return [{ ...reeds, flip: luck.chance(0.5) }];
}

function solid(picture: string, x: number, y: number, scale: number): Prop {
  return { picture, x, y, scale, flip: false, tint: NO_TINT, kind: 'solid' };
}
