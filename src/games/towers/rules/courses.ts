/** The pace of all but a free walker that takes one step a tick, and cannot arrive with it. */
export const NO_PACE = -1;

/** A spot is a tile as `row << shift | column`. Rows then begin on whole words of a set of bits. */
export function spotShift(width: number): number {
  return Math.max(5, 32 - Math.clz32(width - 1));
}

/**
 * What stays the same while an enemy crosses a tile: where it is, its pace and the point that it heads for.
 * Most steps then need no map. These columns lie beside those of `Enemies`, but are never saved.
 */
export class Courses {
  readonly shift: number;
  /** So many of the oldest enemies have a course. */
  count = 0;
  spot = new Int32Array(0);
  /** Tiles a tick, or `NO_PACE`. */
  pace = new Float64Array(0);
  aimX = new Float64Array(0);
  aimY = new Float64Array(0);
  /** Room for a pass over the enemies to list those who need more work. */
  listed = new Int32Array(0);

  constructor(width: number) {
    this.shift = spotShift(width);
  }

  /** Makes room for so many enemies. Growing forgets every course. */
  fit(length: number): void {
    if (this.spot.length >= length) return;
    this.count = 0;
    this.spot = new Int32Array(length);
    this.pace = new Float64Array(length);
    this.aimX = new Float64Array(length);
    this.aimY = new Float64Array(length);
    this.listed = new Int32Array(length);
  }

  /** As `Array.copyWithin`, in every column. */
  copyWithin(to: number, start: number, end: number): void {
    this.spot.copyWithin(to, start, end);
    this.pace.copyWithin(to, start, end);
    this.aimX.copyWithin(to, start, end);
    this.aimY.copyWithin(to, start, end);
  }
}
