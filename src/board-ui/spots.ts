import type { Point } from '../math/index.ts';

/** A place on a board that can be pressed, at its centre. */
export interface BoardSpot extends Point {
  readonly id: string;
  /** What a screen reader says of it: where it is, and what is there. */
  readonly label: string;
}

export function nearest(spots: readonly BoardSpot[], { x, y }: Point): BoardSpot {
  const distance = (spot: BoardSpot) => Math.hypot(spot.x - x, spot.y - y);
  return spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best));
}

/**
 * Where an arrow key leads, as in a text: along the row, or to the next row, near the `column`
 * where the walk began. Staggered rows are then all within reach, and a walk does not drift.
 */
export function stepFrom(
  spots: readonly BoardSpot[],
  from: BoardSpot,
  column: number,
  { x, y }: Point,
): BoardSpot {
  const ahead = spots.filter((spot) =>
    y === 0 ? spot.y === from.y && (spot.x - from.x) * x > 0 : (spot.y - from.y) * y > 0,
  );
  if (ahead.length === 0) return from;
  if (y === 0) return nearest(ahead, from);
  const row = y * Math.min(...ahead.map((spot) => spot.y * y));
  return nearest(
    ahead.filter((spot) => spot.y === row),
    { x: column, y: row },
  );
}
