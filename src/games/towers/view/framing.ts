import { type Box, clamp, type Point } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import type { Battle } from '../rules/battle.ts';
import { isGrass } from '../rules/terrain.ts';
import { waysThrough } from '../rules/ways.ts';
import type { Land } from './land/index.ts';

/** A finger needs a target of this many pixels. */
const TOUCH_TILE = 44;
const SMALLEST_OPENING_TILE = 26;
/** A watcher taps nothing, and would rather see it all. */
const SMALLEST_WATCHED_TILE = 10;
/** Room round the open tiles: above, for the bar and what stands on the top row; below, for the timeline. */
const MARGIN = { side: 0.75, above: 2.75, below: 1.75 };
/** More tiles than this across would be more ground and woods than a frame can draw. */
const MOST_TILES_ACROSS = 80;
const NEAR = [-3, -2, -1, 0, 1, 2, 3];

/** The pixels a tile at which a usual map opens on this screen. */
function usualZoom({ width, height }: Box, isTouch: boolean): number {
  return Math.max(Math.min(width / 34, height / 20), isTouch ? TOUCH_TILE : SMALLEST_OPENING_TILE);
}

/** How sharply to rasterise: twice the usual zoom, so that it stands being zoomed into. */
export function artDensity(screen: Box, isTouch: boolean): number {
  return clamp(Math.round(2 * usualZoom(screen, isTouch) * devicePixelRatio), 64, 176);
}

export function limitCamera(camera: Camera, land: Land, isTouch: boolean): void {
  const { screen } = camera;
  const { bounds } = land;
  const filling = Math.max(screen.width / bounds.width, screen.height / bounds.height);
  // The woods go on past the bounds, so even an upright phone may see the whole map.
  const fitting = Math.min(screen.width / land.width, screen.height / land.height);
  const leastZoom = Math.max(
    Math.min(filling, fitting),
    Math.max(screen.width, screen.height) / MOST_TILES_ACROSS,
  );
  camera.limit({
    bounds,
    leastZoom,
    mostZoom: Math.max(leastZoom, 2.5 * usualZoom(screen, isTouch)),
  });
}

/** Shows the whole battlefield if its tiles are then large enough, and else where the action is. */
export function frameBattlefield(
  camera: Camera,
  land: Land,
  battle: Battle,
  isTouch: boolean,
  isWatched: boolean,
): void {
  const { screen } = camera;
  const field = openPart(land);
  const usual = usualZoom(screen, isTouch);
  const fitting = Math.min(screen.width / field.width, screen.height / field.height);
  const playable = isTouch ? TOUCH_TILE : SMALLEST_OPENING_TILE;
  const zoom = clamp(fitting, isWatched ? SMALLEST_WATCHED_TILE : playable, 1.8 * usual);

  const focus = focusOf(battle, Math.floor(screen.height / zoom / 5));
  // The opening view keeps to the open part; the player may then look further.
  camera.limit({ bounds: field, leastZoom: zoom, mostZoom: zoom });
  camera.lookAt({ x: focus.x + 0.5, y: focus.y + 0.5 });
  limitCamera(camera, land, isTouch);
}

/** Shows the first fight of a battle beside the title's menu, or between its logo and its menu. */
export function frameBackdrop(camera: Camera, battle: Battle): void {
  const { screen } = camera;
  const { state, field, level } = battle;
  const isGuarded = (cell: Point) =>
    state.towers.some(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 2);
  const fight = waysThrough(field, level.map)[0].find(isGuarded) ?? focusOf(battle, 3);
  const zoom = 1.35 * usualZoom(screen, false);
  const aside = screen.width > screen.height ? (0.17 * screen.width) / zoom : 0;
  camera.lookAt({ x: fight.x + 1 + aside, y: fight.y + 3 }, zoom);
}

/** The newest tower, or else some steps out from the first lair, or from the castle if nothing can be built there. */
function focusOf({ state, field, level }: Battle, steps: number): Point {
  const [way] = waysThrough(field, level.map);
  const out = Math.min(steps, way.length - 1);
  const { x, y } = way[out];
  const hasSite = NEAR.some((dy) =>
    NEAR.some((dx) => isGrass(level.map, state.mode, x + dx, y + dy)),
  );
  return state.towers.at(-1) ?? way[hasSite ? out : way.length - 1 - out];
}

function openPart(land: Land): Box {
  let [left, top, right, bottom] = [land.width, land.height, 0, 0];
  for (let y = 0; y < land.height; y++) {
    for (let x = 0; x < land.width; x++) {
      if (!land.isOpen(x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return {
    x: left - MARGIN.side,
    y: top - MARGIN.above,
    width: right - left + 2 * MARGIN.side,
    height: bottom - top + MARGIN.above + MARGIN.below,
  };
}
