import { type Cell, manhattan, type Size } from 'gridwright/grid';
import { type Box, clamp, type Point, widen } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import type { Battle } from '../rules/battle.ts';
import { PLAYER } from '../rules/level.ts';
import type { State, Unit } from '../rules/state.ts';

/** A finger needs a target of this many pixels. */
const TOUCH_TILE = 44;
const SMALLEST_OPENING_TILE = 26;
/** More tiles than this across would be more ground and woods than a frame can draw. */
const MOST_TILES_ACROSS = 64;
/** The height of the bar, and the width of a drawer, in rem. */
const BAR = 4.25;
const DRAWER = 23;

export const remOf = ({ width, height }: Box) => Math.max(16, Math.min(width / 80, height / 45));

/** How sharply to rasterise: so that the art stands the zoom of a small map. */
export function artDensity(screen: Box): number {
  return clamp(Math.round(6 * remOf(screen) * devicePixelRatio), 96, 192);
}

/** The part of the screen that the bar, and a drawer if one is open, leave to the map. */
export function freePart(screen: Box, drawer?: 'left' | 'right'): Box {
  const rem = remOf(screen);
  const { width, height } = screen;
  const isUpright = height > width;
  const top = drawer === 'right' ? 0 : BAR * rem * (isUpright || height < 480 ? 0.8 : 1);
  if (!drawer) return { x: 0, y: top, width, height: height - top };
  if (isUpright) return { x: 0, y: top, width, height: 0.46 * height - top };
  const taken = Math.min(DRAWER * rem, 0.46 * width);
  return { x: drawer === 'left' ? taken : 0, y: top, width: width - taken, height: height - top };
}

/** Any tile may be brought to the middle half of the screen, out from under the panels. */
export function limitCamera(camera: Camera, map: Size): void {
  const { screen, zoom } = camera;
  const fitting = Math.min(screen.width / (map.width + 2), screen.height / (map.height + 4));
  const leastZoom = Math.max(
    fitting / 1.8,
    Math.max(screen.width, screen.height) / MOST_TILES_ACROSS,
  );
  const [across, down] = [screen.width / zoom / 1.8, screen.height / zoom / 1.6];
  camera.limit({
    bounds: { x: -across, y: -down, width: map.width + 2 * across, height: map.height + 2 * down },
    leastZoom,
    mostZoom: Math.max(leastZoom, 8 * remOf(screen)),
  });
}

/** Shows the whole map in a part of the screen if its tiles are then large enough, and else `focus`. */
export function frameMap(
  camera: Camera,
  map: Size,
  focus: Point,
  part: Box,
  isTouch: boolean,
): void {
  const shown = widen({ x: 0, y: -0.2, width: map.width, height: map.height + 0.2 }, 0.2);
  const fitting = Math.min(part.width / shown.width, part.height / shown.height);
  const zoom = clamp(
    fitting,
    isTouch ? TOUCH_TILE : SMALLEST_OPENING_TILE,
    5 * remOf(camera.screen),
  );
  const middle = (wanted: number, start: number, length: number, room: number) =>
    room >= length
      ? start + length / 2
      : clamp(wanted, start + room / 2, start + length - room / 2);
  const x = middle(focus.x, shown.x, shown.width, part.width / zoom);
  const y = middle(focus.y, shown.y, shown.height, part.height / zoom);

  const { width, height } = camera.screen;
  // The limits go by the zoom, so it is set first.
  for (let pass = 0; pass < 2; pass++) {
    limitCamera(camera, map);
    camera.lookAt(
      {
        x: x + (width / 2 - part.x - part.width / 2) / zoom,
        y: y + (height / 2 - part.y - part.height / 2) / zoom,
      },
      zoom,
    );
  }
}

/** The view that a battle opens with. */
export function frameBattle(camera: Camera, { level, state }: Battle, isTouch: boolean): void {
  frameMap(camera, level.map, frontOf(state), freePart(camera.screen), isTouch);
}

/** How far the camera would have to pan, in pixels, to bring a tile well inside a part of the screen. */
export function wayInto(camera: Camera, map: Size, cell: Cell, part: Box): Point {
  const at = camera.toScreen({ x: cell.x + 0.5, y: cell.y + 0.5 });
  // There is nothing to see beyond the map, so a map that fits never moves.
  const along = (point: number, start: number, length: number, before: number, after: number) => {
    const margin = (tiles: number) =>
      Math.min(length / 2, camera.zoom * (0.5 + Math.min(2, tiles)));
    return point - clamp(point, start + margin(before), start + length - margin(after));
  };
  return {
    x: along(at.x, part.x, part.width, cell.x, map.width - 1 - cell.x),
    y: along(at.y, part.y, part.height, cell.y, map.height - 1 - cell.y),
  };
}

/** Where some tiles are on the screen. */
export function screenBoxOf(camera: Camera, cells: readonly Cell[]): Box {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const from = camera.toScreen({ x: Math.min(...xs), y: Math.min(...ys) });
  const to = camera.toScreen({ x: Math.max(...xs) + 1, y: Math.max(...ys) + 1 });
  return { ...from, width: to.x - from.x, height: to.y - from.y };
}

/** The centre of whichever of some tiles is nearest to a point: by default, to the middle of them all. */
export function heartOf(cells: readonly Cell[], near?: Point): Point {
  const mean = (axis: 'x' | 'y') =>
    cells.reduce((sum, cell) => sum + cell[axis], 0) / (cells.length || 1);
  const goal = near ?? { x: mean('x'), y: mean('y') };
  const { x, y } = cells.toSorted((a, b) => manhattan(a, goal) - manhattan(b, goal)).at(0) ?? goal;
  return { x: x + 0.5, y: y + 0.5 };
}

/** The unit in the middle of the party, leaning towards the nearest foe. */
function frontOf(state: State): Point {
  const party = heartOf(ownUnitsOf(state));
  const foes = state.units.filter(({ side }) => side !== PLAYER);
  const foe = heartOf(foes, party);
  const lean = (axis: 'x' | 'y') => party[axis] + clamp((foe[axis] - party[axis]) / 2, -2, 2);
  return { x: lean('x'), y: lean('y') };
}

export function ownUnitsOf({ units }: State): Unit[] {
  return units.filter(({ side }) => side === PLAYER);
}
