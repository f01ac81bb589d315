import { GRAZE } from './contact.ts';
import type { Moving } from './motion.ts';
import { type Block, checkPlace, checkShape } from './shape.ts';

/** Square tiles from (0, 0). A `platform` only carries what comes down on it. */
export interface Tiles {
  readonly size: number;
  /** It is also asked about places beyond the map. */
  at(column: number, row: number): 'solid' | 'platform' | undefined;
}

/** The sides on which a tile has stopped a body. */
export type Stopped = Record<'left' | 'right' | 'up' | 'down', boolean>;

/**
 * Moves an upright block across and then down, stopping it at tiles however fast it is. So it slides
 * along walls, and never catches on the seams of a floor.
 *
 * @example
 * hero.isOnGround = moveOnTiles(hero, tiles, seconds).down;
 */
export function moveOnTiles(body: Block & Moving, tiles: Tiles, seconds: number): Stopped {
  const { size } = tiles;
  checkShape(body);
  checkPlace({ x: body.x + body.vx, y: body.y + body.vy });
  const [wayX, wayY] = [body.vx * seconds, body.vy * seconds];

  const rows = covered(body.y, body.halfHeight, size);
  const x = stopOn(body.x, body.halfWidth, wayX, size, (column) =>
    rows.some((row) => tiles.at(column, row) === 'solid'),
  );
  body.x = x ?? body.x + wayX;

  const columns = covered(body.x, body.halfWidth, size);
  const stops = (tile: ReturnType<Tiles['at']>) =>
    tile === 'solid' || (tile === 'platform' && wayY > 0);
  const y = stopOn(body.y, body.halfHeight, wayY, size, (row) =>
    columns.some((column) => stops(tiles.at(column, row))),
  );
  body.y = y ?? body.y + wayY;

  const [isAcross, isUpright] = [x !== undefined, y !== undefined];
  if (isAcross) body.vx = 0;
  if (isUpright) body.vy = 0;
  return {
    left: isAcross && wayX < 0,
    right: isAcross && wayX > 0,
    up: isUpright && wayY < 0,
    down: isUpright && wayY > 0,
  };
}

/** The rows or the columns that a body lies in. */
function covered(centre: number, half: number, size: number): number[] {
  const first = Math.floor((centre - half + GRAZE) / size);
  const last = Math.floor((centre + half - GRAZE) / size);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** Along one axis: where the centre comes to rest at the first closed line of tiles ahead, if there is one. */
function stopOn(
  centre: number,
  half: number,
  way: number,
  size: number,
  isClosed: (line: number) => boolean,
): number | undefined {
  // Going back is going forward in a mirror.
  const sign = Math.sign(way);
  const front = sign * centre + half;
  for (
    let line = Math.ceil((front - GRAZE) / size);
    sign !== 0 && line * size < front + sign * way;
    line++
  ) {
    if (isClosed(sign > 0 ? line + 0 : -line - 1)) return sign * (line * size - half);
  }
  return undefined;
}
