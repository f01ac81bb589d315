import { Luck, mixColours } from 'gridwright/land';
import type { Land } from './land.ts';
import { NO_TINT, type Prop } from './prop.ts';

const FANS = ['neon-fans', 'neon-fans-2', 'neon-fans-3', 'neon-fans-4'];
const BLOCKS = ['neon-block', 'neon-block-2', 'neon-block-3'];
const FENCE = 'neon-fence';
const SIDE_FENCE = 'neon-fence-side';
export const CROWD_PICTURES = [...FANS, ...BLOCKS, FENCE, SIDE_FENCE];

/** North of this row the crowd gives way to the city. */
const CITY_ROW = -2;
const DARKEST_RING = 5;

/** What stands on a tile beyond a concert ground's edge: a fence, fans behind it, and the city. */
export function crowdOn(land: Land, x: number, y: number): Prop[] {
  const luck = new Luck('crowd', x, y);
  const outX = Math.max(0, -x, x + 1 - land.width);
  const outY = Math.max(0, -y, y + 1 - land.height);
  const ring = Math.max(outX, outY);
  const dimmed = (steps: number) =>
    mixColours(NO_TINT, land.look.palette.woods.deepestTint, steps / (DARKEST_RING - 1));
  const kind = ring > 2 ? 'deep' : 'solid';
  const fence = { scale: 1, flip: false, tint: NO_TINT, kind } as const;

  if (y < CITY_ROW) {
    const isPlot = (CITY_ROW - y) % 2 === 1 && (x + (y >> 1)) % 2 === 0;
    if (!isPlot) return [];
    const foot = { x: luck.around(x + 0.5, 0.3), y: luck.around(y + 0.85, 0.1) };
    const tint = dimmed(CITY_ROW - y - 1);
    return [
      { ...fence, ...foot, picture: luck.pick(BLOCKS), scale: luck.between(0.95, 1.2), tint },
    ];
  }

  const outwards = outX === 1 && outY === 0 ? Math.sign(x) * 0.25 : 0;
  const fans: Prop = {
    picture: luck.pick(FANS),
    x: luck.around(x + 0.5 + outwards, 0.16),
    y: luck.around(y + (y < 0 ? 0.55 : 0.85), 0.13),
    scale: luck.between(0.92, 1.06),
    flip: luck.chance(0.5),
    tint: dimmed(ring - 1),
    kind,
  };
  if (outX + outY > 1) return [fans];
  if (outY === 1)
    return [fans, { ...fence, picture: FENCE, x: x + 0.5, y: y + (y < 0 ? 0.95 : 0.4) }];
  return [fans, { ...fence, picture: SIDE_FENCE, x: x + (x < 0 ? 0.94 : 0.06), y: y + 0.99 }];
}
