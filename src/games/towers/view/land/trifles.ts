import { cellsIn, drift, Luck } from 'gridwright/land';
import { widen } from 'gridwright/math';
import { TILE } from '../../rules/level.ts';
import type { Land } from './land.ts';
import { NO_TINT, type Prop } from './prop.ts';
import type { TRIFLES } from './roles.ts';

type Trifle = (typeof TRIFLES)[number];

/** Now and then a small thing on a grass tile: too small to be taken for an obstacle. */
export function triflesOn(land: Land, tileX: number, tileY: number): Prop<Trifle>[] {
  const luck = new Luck('trifle', tileX, tileY);
  const picture = pickTrifle(land, luck, tileX, tileY);
  if (!picture) return [];
  const x = luck.around(tileX + 0.5, 0.2);
  const y = luck.around(tileY + 0.62, 0.15);
  const scale = luck.between(0.8, 1) * (picture === 'stump' ? 0.8 : 1);
  const flip = picture === 'sheep' && luck.chance(0.5);
  return [{ picture, x, y, scale, flip, tint: NO_TINT, kind: 'trifle' }];
}

function pickTrifle(land: Land, luck: Luck, x: number, y: number): Trifle | undefined {
  const around = cellsIn(widen({ x, y, width: 1, height: 1 }, 1));
  if (around.some(([column, row]) => land.countryside.isWooded(column, row))) {
    return luck.chance(0.15)
      ? luck.pick(['mushrooms', 'tussock', 'tussock', 'stump', 'bush'])
      : undefined;
  }
  const pasture = around.every(([column, row]) => land.at(column, row) === TILE.grass);
  if (pasture && drift('flock', x / 3, y / 3) > 0.76 && luck.chance(0.14)) return 'sheep';
  return luck.chance(0.045) ? luck.pick(['bush', 'flowers', 'flowers']) : undefined;
}
