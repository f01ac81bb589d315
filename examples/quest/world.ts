import { cellOf, classAt, type MapPlan, thingsOf } from 'gridwright/arcade';
import type { Facing } from 'gridwright/formats';
import type { Point } from 'gridwright/math';
import type { Tiles } from 'gridwright/physics';

const TILE = 80;
export const HEARTS = 5;

const ONE = { isSingle: true, isClear: true };

export const LEGEND = {
  tileSize: TILE,
  tiles: ['solid', 'water'],
  things: {
    start: ONE,
    treasure: ONE,
    shopkeeper: ONE,
    ware: { isClear: true, needs: { item: ['key', 'heart'], price: 'positive' } },
    gate: {},
    bat: {},
    bush: {},
    coin: {},
    heart: {},
  },
} as const;

export type Level = MapPlan<keyof typeof LEGEND.things>;
export type World = ReturnType<typeof start>;
export type Bat = World['bats'][number];

export function start({ level }: { level: Level }) {
  const circles = (kind: keyof typeof LEGEND.things, radius: number) =>
    thingsOf(level, kind).map(({ x, y }) => ({ x, y, radius }));
  const [{ x, y }] = thingsOf(level, 'start');
  return {
    hero: {
      ...{ x, y, vx: 0, vy: 0, halfWidth: 20, halfHeight: 18 },
      facing: 'down' as Facing,
      /** The seconds left: of a swing, and of being safe after a bite. */
      swing: 0,
      truce: 0,
    },
    bats: thingsOf(level, 'bat').map(({ x, y }, whim) => ({
      ...{ x, y, vx: 0, vy: 0, halfWidth: 24, halfHeight: 22, whim, lives: 2 },
      ...{ home: { x, y }, lure: { x, y } },
      state: 'wander' as 'wander' | 'listen' | 'chase' | 'flee',
      since: 0,
    })),
    wares: thingsOf(level, 'ware').map(({ x, y, properties: { item, price } }) => ({
      ...{ x, y, radius: 14, item: String(item), price: Number(price) },
    })),
    shopkeeper: circles('shopkeeper', 30)[0],
    treasure: circles('treasure', 50)[0],
    gates: circles('gate', 50),
    bushes: circles('bush', 36),
    coins: circles('coin', 26),
    hearts: circles('heart', 26),
    lives: HEARTS,
    purse: 0,
    earned: 0,
    hasKey: false,
    /** The seconds since the treasure was found. */
    cheer: 0,
  };
}

/** The map's edge and some things are walls. Water stops only those who walk. */
export function tilesOf(level: Level, things: readonly Point[], flies = false): Tiles {
  const taken = things.map((thing) => cellOf(level, thing));
  return {
    size: TILE,
    at(column, row) {
      const kind = level.rows[row]?.[column] ? classAt(level, column, row) : 'solid';
      const isWall = kind === 'solid' || (kind === 'water' && !flies);
      return isWall || taken.some(({ x, y }) => x === column && y === row) ? 'solid' : undefined;
    },
  };
}

/** The way that is nearest to a direction. Between two, it is across. */
export function facingOf({ x, y }: Point): Facing {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
