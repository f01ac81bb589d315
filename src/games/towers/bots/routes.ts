import type { Cell, FlowField } from 'gridwright/grid';
import { length } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import { nearestOf } from '../rules/flight.ts';
import type { Gait, TowerKind } from '../rules/kinds.ts';
import type { Tile } from '../rules/level.ts';
import { waysThrough } from '../rules/ways.ts';

/** For each gait and each lair, the tiles that enemies cross. */
export type Routes = Readonly<Record<Gait, readonly (readonly Cell[])[]>>;

const known = new WeakMap<FlowField, Routes>();

/** The routes as they are, or as they would be if the ways over grass had another field. */
export function routesOf(battle: Battle, overGrass = (battle.maze ?? battle.ways).field): Routes {
  const routes = known.get(overGrass) ?? traceRoutes(battle, overGrass);
  known.set(overGrass, routes);
  return routes;
}

function traceRoutes(battle: Battle, overGrass: FlowField): Routes {
  const { map } = battle.level;
  const shortcut = waysThrough(overGrass, map);
  return {
    road: battle.maze === battle.ways ? shortcut : waysThrough(battle.field, map),
    shortcut,
    flying: map.lairs.map((lair) => flightFrom(lair, battle.castle)),
  };
}

/** How many tiles of a route a tower sees. */
export function coveredBy(
  { shape, blind }: TowerKind,
  site: Cell,
  range: number,
  route: readonly Cell[],
): number {
  const reach = range | 0;
  const isDiamond = shape === 'diamond';
  const farthest = isDiamond ? range : range * range;
  const nearest = blind === 0 ? -1 : isDiamond ? blind : blind * blind;
  let count = 0;
  for (let step = 0; step < route.length; ) {
    const across = Math.abs(route[step].x - site.x);
    const down = Math.abs(route[step].y - site.y);
    const apart = isDiamond ? across + down : across * across + down * down;
    if (apart <= farthest && apart > nearest) count++;
    // A step moves one tile at most, so those that cannot yet be in range are skipped.
    step += Math.max(1, across - reach, down - reach);
  }
  return count;
}

function flightFrom([x, y]: Tile, castle: readonly Cell[]): Cell[] {
  const goal = nearestOf(castle, x + 0.5, y + 0.5);
  const steps = Math.ceil(length(goal.x - x, goal.y - y));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(x + ((goal.x - x) * step) / steps),
    y: Math.round(y + ((goal.y - y) * step) / steps),
  }));
}
