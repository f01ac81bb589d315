import type { TiledMap } from '../../formats/index.ts';
import type { Point } from '../../math/index.ts';

/** Where Tiled shows a map's cells and objects, in pixels. */
export interface Projection {
  /** The bottom left corner of a cell's box, on which its tile stands. */
  footOf(column: number, row: number): Point;
  /** The column and row whose foot is at a point, to within one. */
  cellNear(point: Point): Point;
  /** Where an object's position is shown. */
  place(position: Point): Point;
  /** Sorts cells into the order in which they are drawn. */
  compare(a: Cell, b: Cell): number;
}

export interface Cell extends Point {
  readonly foot: Point;
}

export function projectionOf(map: TiledMap): Projection {
  if (map.stagger) return staggered(map, map.stagger);
  if (map.orientation === 'isometric') return isometric(map);
  return skewed(map, map.orientation === 'oblique' ? map.skew : { x: 0, y: 0 });
}

function skewed({ tileWidth, tileHeight, renderOrder }: TiledMap, skew: Point): Projection {
  const across = renderOrder.startsWith('right') ? 1 : -1;
  const down = renderOrder.endsWith('down') ? 1 : -1;
  // A skew that flattens the grid into a line has no inverse.
  const determinant = tileWidth * tileHeight - skew.x * skew.y || 1;
  const corner = (x: number, y: number) => ({
    x: x * tileWidth + y * skew.x,
    y: y * tileHeight + x * skew.y,
  });
  return {
    footOf: (column, row) => corner(column, row + 1),
    cellNear: ({ x, y }) => ({
      x: (x * tileHeight - y * skew.x) / determinant,
      y: (y * tileWidth - x * skew.y) / determinant - 1,
    }),
    place: ({ x, y }) => corner(x / tileWidth, y / tileHeight),
    compare: (a, b) => (a.y - b.y) * down || (a.x - b.x) * across,
  };
}

function isometric({ height, tileWidth, tileHeight }: TiledMap): Projection {
  const corner = (x: number, y: number) => ({
    x: ((x - y + height) * tileWidth) / 2,
    y: ((x + y) * tileHeight) / 2,
  });
  return {
    footOf: (column, row) => corner(column + 0.5, row + 1.5),
    cellNear({ x, y }) {
      const [across, down] = [x / tileWidth - height / 2, y / tileHeight];
      return { x: down + across - 0.5, y: down - across - 1.5 };
    },
    // Both of an object's coordinates count in the height of a tile.
    place: ({ x, y }) => corner(x / tileHeight, y / tileHeight),
    compare: fromTheBack,
  };
}

/** A staggered map is a hexagonal one whose hexagons have two sides of no length. */
function staggered(map: TiledMap, { axis, index }: NonNullable<TiledMap['stagger']>): Projection {
  const side = map.orientation === 'hexagonal' ? Math.max(0, map.hexSideLength) : 0;
  const measure = (size: number, side: number) => {
    const slope = Math.floor((size - side) / 2);
    return { step: Math.max(1, slope + side), whole: Math.max(1, 2 * slope + side) };
  };
  const across = measure(map.tileWidth, axis === 'x' ? side : 0);
  const down = measure(map.tileHeight, axis === 'y' ? side : 0);
  const pitch =
    axis === 'x' ? { x: across.step, y: down.whole } : { x: across.whole, y: down.step };
  const shift = (at: number) => (at & 1) ^ Number(index === 'even');
  return {
    footOf: (column, row) => ({
      x: column * pitch.x + (axis === 'y' ? shift(row) * across.step : 0),
      y: row * pitch.y + (axis === 'x' ? shift(column) * down.step : 0) + down.whole,
    }),
    cellNear: ({ x, y }) => ({ x: x / pitch.x, y: (y - down.whole) / pitch.y }),
    place: (position) => position,
    compare: fromTheBack,
  };
}

function fromTheBack({ foot: a }: Cell, { foot: b }: Cell): number {
  return a.y - b.y || a.x - b.x;
}
