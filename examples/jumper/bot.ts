import { cellOf, classAt, type Situation } from 'gridwright/arcade';
import { derived } from 'gridwright/core';
import type { Point } from 'gridwright/math';
import type { Tiles } from 'gridwright/physics';
import { isFooting, type Level, settle, TILE, tilesOf, type World } from './world.ts';

/** How many cells across a jump and a spring safely go, by the cells that they rise. */
const REACH = { jump: [4, 4, 3, 2], spring: [6, 6, 5, 5, 5, 4, 3] };

/** It plans no drop of more cells than this, which keeps the search short on a large map. */
const DEEPEST = 12;

/** For each footing, the next on the shortest way. */
type Route = Map<number, Point>;
const nameOf = ({ x, y }: Point) => 1e6 * y + x;
const routesOf = derived((_level: Level) => new Map<string, Route>());

/** Hops from footing to footing: to each key that it can reach, and then to the flag. */
export function bot(world: World, { level }: Situation<Level>) {
  const { hero } = world;
  if (hero.daze > 0) return {};
  const stage = world.keys.map(nameOf).join();
  const route = routesOf(level).get(stage) ?? findRoute(world, level);
  routesOf(level).set(stage, route);

  const from = hero.footing;
  const to = route.get(nameOf(from)) ?? from;
  const goal = settle(level, to);
  const gap = goal.x - hero.x;
  const isLeap = to.y < from.y || Math.abs(to.x - from.x) > 1;
  const isAtEdge = Math.abs(gap) < Math.abs(to.x - from.x) * TILE + 12;
  const isShort = hero.y > goal.y - 10 || Math.abs(gap) > 1.5 * TILE;
  const jump = isLeap && (hero.isOnGround ? isAtEdge : hero.vy < 0 && isShort);
  // It brakes in the air, so as to come down on the spot.
  const ahead = gap - (hero.isOnGround ? 0 : 0.07 * hero.vx);
  const isDrop = to.x === from.x && to.y > from.y && hero.isOnGround;
  return { move: { x: Math.abs(ahead) < 14 || isDrop ? 0 : Math.sign(ahead), y: +isDrop }, jump };
}

function findRoute({ keys, locks, springs, flag }: World, level: Level): Route {
  const shut = locks.filter((lock) => keys.some(({ colour }) => colour === lock.colour));
  const tiles = tilesOf(level, shut);
  const sprung = new Set(springs.map((spring) => nameOf(cellOf(level, spring))));
  const columns = Array.from(level.rows[0], (_, x) =>
    level.rows.map((_, y) => ({ x, y })).filter((cell) => isFooting(level, tiles, cell)),
  );
  const [most] = REACH.spring;
  const near = (to: Point) =>
    columns
      .slice(Math.max(0, to.x - most), to.x + most + 1)
      .flatMap((column) => column.filter(({ y }) => y - to.y <= most && to.y - y <= DEEPEST));

  const queue = (keys.length > 0 ? keys : [flag]).map((goal) => cellOf(level, goal));
  const costs = new Map(queue.map((cell) => [nameOf(cell), 0]));
  const route: Route = new Map();
  for (const to of queue) {
    for (const from of near(to)) {
      const [across, name] = [Math.abs(to.x - from.x), nameOf(from)];
      // Squared, so that it walks where it can and takes the shortest leaps.
      const cost = (costs.get(nameOf(to)) ?? 0) + across * across + Math.abs(to.y - from.y);
      if (cost >= (costs.get(name) ?? Infinity)) continue;
      if (!leads(level, tiles, from, to, sprung.has(name) ? REACH.spring : REACH.jump)) continue;
      costs.set(name, cost);
      route.set(name, to);
      queue.push(from);
    }
  }
  return route;
}

/** Whether the way up, across and down again is short enough, and clear. */
function leads(level: Level, { at }: Tiles, from: Point, to: Point, reach: number[]): boolean {
  const across = Math.abs(to.x - from.x);
  if (across > (reach[Math.max(0, from.y - to.y)] ?? -1)) return false;
  const top = Math.min(from.y, to.y) - (across > 1 ? 1 : 0);
  const isClear = (x: number, y: number) => at(x, y) !== 'solid' && classAt(level, x, y) !== 'harm';
  for (let y = top; y <= from.y; y++) if (!isClear(from.x, y)) return false;
  for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++)
    if (!isClear(x, top)) return false;
  const below = across === 0 ? from.y + 2 : top + 1;
  for (let y = top; y <= to.y; y++)
    if (!isClear(to.x, y) || (y >= below && at(to.x, y))) return false;
  return true;
}
