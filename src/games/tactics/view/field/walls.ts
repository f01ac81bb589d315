import { cellsIn, fillPath, Luck, paintBand, paintOval } from 'gridwright/land';
import { type Box, widen } from 'gridwright/math';
import { paintBreach } from './breach.ts';
import { isWall } from './kinds.ts';
import { STONE_INK } from './masonry.ts';
import type { Site } from './site.ts';
import { type Context, inked, line, onEach, SHADOW, slab } from './strokes.ts';

/** Where the top gives way to the front face, on a tile with no wall to its south. */
const BROW = 0.52;
const COURSES = 3;
const MERLONS = [0.25, 0.75];
const SOUND = {
  top: ['#b3acbe', '#aba4b8', '#bbb4c2'],
  joint: '#8d85a0',
  face: ['#7a7090', '#827896', '#716888'],
};
/** Yellowed, so that a weak wall stands out even where its crack is hidden. */
const WEAK = {
  top: ['#cfa878', '#c49c70', '#d8b484'],
  joint: '#8a6a58',
  face: ['#a07a5c', '#946e56', '#aa8462'],
};

type Stone = typeof SOUND;

/** Walls stay within their tiles: a lit top, and a front face where the south is open. */
export function paintWalls(context: Context, site: Site, area: Box): void {
  const walled = (x: number, y: number) => isWall(site.at(x, y));
  const tiles = cellsIn(widen(area, 0.5)).filter(([x, y]) => walled(x, y));
  /** How far down a tile its top reaches. */
  const brow = (x: number, y: number) => (!walled(x, y) ? 0 : walled(x, y + 1) ? 1 : BROW);

  const shadows = new Path2D();
  for (const [x, y] of tiles) shadows.rect(x + 0.08, y + 0.14, 1.08, 1);
  fillPath(context, shadows, SHADOW);
  onEach(context, tiles, () => fillPath(context, slab(-0.01, -0.01, 1.02, 1.02), SOUND.joint));
  onEach(context, tiles, (x, y) => {
    const luck = new Luck('wall', x, y);
    const stone = site.at(x, y) === 'wall' ? SOUND : WEAK;
    paintTop(context, luck, stone, brow(x, y));
    if (!walled(x, y + 1)) paintFace(context, luck, stone);
  });
  onEach(context, tiles, (x, y) => {
    const depth = brow(x, y);
    const ink = (...points: number[]) => paintBand(context, line(...points), STONE_INK, 0.028);
    if (!walled(x, y - 1)) ink(0, 0, 1, 0);
    if (depth < 1) ink(0, 1, 1, 1);
    for (const side of [0, 1]) {
      const beside = brow(x + 2 * side - 1, y);
      if (beside === 0 || beside < depth) ink(side, beside, side, 1);
    }
  });
  onEach(context, tiles, (x, y) => {
    const depth = brow(x, y);
    if (site.at(x, y) === 'cracked-wall') paintBreach(context, depth < 1);
    else paintBattlements(context, depth, walled(x, y - 1), brow(x - 1, y), brow(x + 1, y));
  });
}

/** Merlons along each edge of a top that meets no other. `west` and `east` are the neighbours' depths. */
function paintBattlements(
  context: Context,
  depth: number,
  joinsNorth: boolean,
  west: number,
  east: number,
): void {
  for (const spot of MERLONS) {
    if (!joinsNorth) paintMerlon(context, spot, 0.04, 0.26);
    if (depth < 1) paintMerlon(context, spot, BROW - 0.08, 0.26);
    if (depth < 1 || (!joinsNorth && spot < BROW)) continue;
    if (spot > west) paintMerlon(context, 0.1, spot, 0.17);
    if (spot > east) paintMerlon(context, 0.9, spot, 0.17);
  }
}

/** Calls `lay` with the left and width of each stone in a course. Odd courses are staggered. */
function layCourse(course: number, lay: (x: number, width: number) => void): void {
  const joints = course % 2 ? [0, 0.25, 0.75, 1] : [0, 0.5, 1];
  for (let i = 1; i < joints.length; i++)
    lay(joints[i - 1] + 0.012, joints[i] - joints[i - 1] - 0.024);
}

function paintTop(context: Context, luck: Luck, stone: Stone, depth: number): void {
  fillPath(context, slab(0, 0, 1, depth), stone.joint);
  const courses = Math.round(4 * depth);
  const height = depth / courses;
  for (let course = 0; course < courses; course++) {
    layCourse(course, (x, width) =>
      fillPath(
        context,
        slab(x, course * height + 0.01, width, height - 0.02, 0.03),
        luck.pick(stone.top),
      ),
    );
  }
}

function paintFace(context: Context, luck: Luck, stone: Stone): void {
  const height = (1 - BROW) / COURSES;
  fillPath(context, slab(-0.005, BROW, 1.01, 1 - BROW), '#514866');
  for (let course = 0; course < COURSES; course++) {
    layCourse(course + 1, (x, width) =>
      fillPath(
        context,
        slab(x, BROW + course * height + 0.012, width, height - 0.024, 0.03),
        luck.pick(stone.face),
      ),
    );
  }
  fillPath(context, slab(0, 0.88, 1, 0.12), '#3c324830');
  paintBand(context, line(0, BROW + 0.015, 1, BROW + 0.015), '#4e4460', 0.016);
  paintBand(context, line(0, BROW - 0.015, 1, BROW - 0.015), '#eee8e4', 0.016);
  if (!luck.chance(0.3)) return;
  const moss = luck.between(0.2, 0.8);
  for (const [dx, size] of [
    [-0.07, 0.05],
    [0, 0.075],
    [0.08, 0.045],
  ])
    paintOval(context, '#6f9448', moss + dx, 0.97 - size, size);
}

function paintMerlon(context: Context, x: number, y: number, width: number): void {
  const left = x - width / 2;
  fillPath(context, slab(left + 0.03, y - 0.04, width + 0.02, 0.2, 0.03), '#3c324838');
  inked(context, slab(left, y - 0.12, width, 0.23, 0.02), '#958ba6', STONE_INK, 0.018);
  fillPath(context, slab(left, y - 0.12, width, 0.135, 0.02), '#eee8e4');
}
