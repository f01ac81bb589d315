import { cellOf, classAt, type MapPlan, middleOf, type Thing, thingsOf } from 'gridwright/arcade';
import type { Point } from 'gridwright/math';
import type { Tiles } from 'gridwright/physics';

export const TILE = 80;
const COLOURED = { isClear: true, needs: { colour: ['gold', 'blue', 'red'] } };
export const HINTS = ['hold', 'planks', 'spring', 'lock', 'thorns'];

const ONE = { isSingle: true, isClear: true };

export const LEGEND = {
  tileSize: TILE,
  tiles: ['solid', 'platform', 'harm'],
  things: {
    start: ONE,
    flag: ONE,
    coin: {},
    spring: {},
    key: COLOURED,
    lock: COLOURED,
    sign: { needs: { hint: HINTS } },
  },
  needs: { seconds: 'positive' },
} as const;

export type Level = MapPlan<keyof typeof LEGEND.things>;
export type World = ReturnType<typeof start>;

const BODY = { halfWidth: 22, halfHeight: 34 };

export function start({ level }: { level: Level }) {
  const footing = cellOf(level, thingsOf(level, 'start')[0]);
  const coloured = ({ x, y, properties }: Thing) => ({ x, y, colour: String(properties.colour) });
  const [{ x, y }] = thingsOf(level, 'flag');
  return {
    hero: {
      ...{ ...BODY, ...settle(level, footing), footing },
      ...{ isOnGround: true, isLeft: false, isSprung: false, wasUp: false },
      ...{ early: 0, late: 0, daze: 0 },
    },
    flag: { x, y, halfWidth: 16, halfHeight: 1.5 * TILE },
    coins: thingsOf(level, 'coin').map(({ x, y }) => ({ x, y, radius: 28 })),
    keys: thingsOf(level, 'key').map((key) => ({ ...coloured(key), radius: 30 })),
    locks: thingsOf(level, 'lock').map(coloured),
    springs: thingsOf(level, 'spring').map(({ x, y }) => ({ x, y: y + 20, radius: 22, since: 1 })),
    held: [] as string[],
    purse: 0,
    left: Number(level.properties.seconds),
    cheer: 0,
  };
}

/** The hero at rest on the floor of a cell. */
export function settle(level: Level, cell: Point) {
  const { x, y } = middleOf(level, cell);
  return { x, y: y + TILE / 2 - BODY.halfHeight, vx: 0, vy: 0 };
}

/** The map's sides and its locks are walls. One who is dropping falls through platforms. */
export function tilesOf(level: Level, locks: readonly Point[], isDropping = false): Tiles {
  const locked = locks.map((lock) => cellOf(level, lock));
  return {
    size: TILE,
    at(column, row) {
      const kind = classAt(level, column, Math.max(0, row));
      if (kind === 'solid' || column < 0 || column >= level.rows[0].length) return 'solid';
      if (locked.some(({ x, y }) => x === column && y === row)) return 'solid';
      return kind === 'platform' && !isDropping ? kind : undefined;
    },
  };
}

/** Whether a cell is safe to stand in. */
export function isFooting(level: Level, { at }: Tiles, { x, y }: Point): boolean {
  return at(x, y + 1) !== undefined && at(x, y) !== 'solid' && classAt(level, x, y) !== 'harm';
}

/** Only the hero's middle counts, so a graze is forgiven. */
export function isHurt(level: Level, hero: Point): boolean {
  const { x, y } = cellOf(level, { x: hero.x, y: hero.y - 12 });
  return classAt(level, x, y) === 'harm' || y >= level.rows.length;
}
