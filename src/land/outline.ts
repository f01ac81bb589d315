import { type Box, type Point, widen } from '../math/index.ts';
import { type Cell, cellsIn } from './cells.ts';
import { drift } from './luck.ts';

export type Covers = (x: number, y: number) => boolean;

export interface EdgePoint extends Point {
  /** The unit vector that points out of the shape. */
  readonly outX: number;
  readonly outY: number;
  /** Whole numbers that name this point in every area that sees it, to seed its luck. */
  readonly key: Cell;
}

/** A closed line with about four points to a tile: clockwise, or anticlockwise round a hole. */
export type Outline = readonly EdgePoint[];

export interface OutlineStyle {
  /** The length, in tiles, over which corners are blurred. At most 0.7. */
  readonly softness: number;
  /** How far the line lies outside the tiles' edge. */
  readonly swell: number;
  /** How far it strays from that. */
  readonly wobble: number;
  /** Whether tiles that touch only at a corner are one shape. */
  readonly bridges?: boolean;
  /** How far the whole shape sways from side to side, keeping its width. */
  readonly sway?: number;
  /** How far a tile's outer corner is cut back, where the shape is at least two tiles thick. */
  readonly sweep?: (x: number, y: number) => number;
}

const POINTS_PER_TILE = 4;
const BLUR_POINTS = 6;
/** A shape is cut off this far outside the area, where neither blur nor brush reaches back in. */
const MARGIN = 4;
/** Clockwise, as are the corners of a tile from which each heading sets out. */
const HEADINGS: readonly Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CORNERS: readonly Cell[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * The rounded outlines of the covered tiles near an area. Each point depends only on the tiles
 * near it, so two areas agree wherever they overlap.
 */
export function traceOutlines(covers: Covers, area: Box, style: OutlineStyle): Outline[] {
  const weights = Array.from({ length: 2 * BLUR_POINTS + 1 }, (_, i) =>
    Math.exp(-(((i - BLUR_POINTS) / POINTS_PER_TILE / style.softness) ** 2) / 2),
  );
  return traceCorners(covers, cellsIn(widen(area, MARGIN)), style.bridges).map((corners) => {
    const exact = subdivide(corners.map(([x, y]) => ({ x, y })));
    const swept = subdivide(corners.map((corner) => cutBack(covers, corner, style.sweep)));
    const line = blur(swept, weights);
    return line.map(({ x, y }, i): EdgePoint => {
      const before = along(line, i - 1);
      const after = along(line, i + 1);
      const length = Math.hypot(after.x - before.x, after.y - before.y);
      const outX = (after.y - before.y) / length;
      const outY = (before.x - after.x) / length;
      const push = style.swell + style.wobble * (2 * drift('edge', x * 0.7, y * 0.7) - 1);
      const key: Cell = [exact[i].x * POINTS_PER_TILE, exact[i].y * POINTS_PER_TILE];
      const sway = (axis: string) =>
        style.sway ? style.sway * (2 * drift(axis, x / 2.6, y / 2.6) - 1) : 0;
      return {
        x: x + outX * push + sway('east'),
        y: y + outY * push + sway('south'),
        outX,
        outY,
        key,
      };
    });
  });
}

/** The item at any whole index of a closed loop. */
export function along<Item>(loop: readonly Item[], index: number): Item {
  return loop[((index % loop.length) + loop.length) % loop.length];
}

/** Walks along the tiles' edges with the shape on its right, and lists each corner passed. */
function traceCorners(covers: Covers, tiles: readonly Cell[], bridges = false): Cell[][] {
  const covered = tiles.filter(([x, y]) => covers(x, y));
  const name = (x: number, y: number) => y * 0x10000 + x;
  const walkedSides = new Map(covered.map(([x, y]) => [name(x, y), 0]));
  const has = (x: number, y: number, [dx, dy]: Cell) => walkedSides.has(name(x + dx, y + dy));
  const loops: Cell[][] = [];
  for (const start of covered) {
    for (let firstSide = 0; firstSide < 4; firstSide++) {
      let [x, y] = start;
      let side = firstSide;
      if (has(x, y, along(HEADINGS, side - 1))) continue;
      const loop: Cell[] = [];
      for (;;) {
        const walked = walkedSides.get(name(x, y)) ?? 0;
        if (walked & (1 << side)) break;
        walkedSides.set(name(x, y), walked | (1 << side));
        loop.push([x + CORNERS[side][0], y + CORNERS[side][1]]);
        const ahead = HEADINGS[side];
        const left = along(HEADINGS, side - 1);
        const bridged = bridges && has(x + ahead[0], y + ahead[1], left);
        if (!has(x, y, ahead) && !bridged) {
          side = (side + 1) % 4;
          continue;
        }
        [x, y] = [x + ahead[0], y + ahead[1]];
        if (has(x, y, left)) [x, y, side] = [x + left[0], y + left[1], (side + 3) % 4];
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

function cutBack(covers: Covers, [x, y]: Cell, sweep: OutlineStyle['sweep']): Point {
  if (!sweep) return { x, y };
  const touching = CORNERS.filter(([dx, dy]) => covers(x - dx, y - dy));
  if (touching.length !== 1) return { x, y };
  const [dx, dy] = touching[0];
  const block = cellsIn({ x: x - 2 * dx, y: y - 2 * dy, width: 2, height: 2 });
  if (!block.every(([column, row]) => covers(column, row))) return { x, y };
  const cut = sweep(x - dx, y - dy);
  return { x: x + cut * (1 - 2 * dx), y: y + cut * (1 - 2 * dy) };
}

function subdivide(corners: readonly Point[]): Point[] {
  return corners.flatMap((from, i) => {
    const to = along(corners, i + 1);
    return Array.from({ length: POINTS_PER_TILE }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / POINTS_PER_TILE,
      y: from.y + ((to.y - from.y) * step) / POINTS_PER_TILE,
    }));
  });
}

function blur(loop: readonly Point[], weights: readonly number[]): Point[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return loop.map((_, i) => {
    let x = 0;
    let y = 0;
    for (let tap = 0; tap < weights.length; tap++) {
      const point = along(loop, i + tap - BLUR_POINTS);
      x += point.x * weights[tap];
      y += point.y * weights[tap];
    }
    return { x: x / total, y: y / total };
  });
}
