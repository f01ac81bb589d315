import type { Cell, FlowField } from 'gridwright/grid';
import { length } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import { nearestOf } from '../rules/flight.ts';
import type { Gait, TowerKind } from '../rules/kinds.ts';
import type { Tile } from '../rules/level.ts';
import { isInRange } from '../rules/range.ts';
import { waysThrough } from '../rules/ways.ts';

/** For each gait and each lair, the tiles that enemies cross. */
export type Routes = Readonly<Record<Gait, readonly (readonly Cell[])[]>>;

/** The routes as they are, or as they would be if the ways over grass had another field. */
export function routesOf(battle: Battle, overGrass?: FlowField): Routes {
  const { map } = battle.level;
  const shortcut = waysThrough(overGrass ?? (battle.maze ?? battle.ways).field, map);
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
  let count = 0;
  for (const { x, y } of route) {
    if (Math.abs(x - site.x) > range || !isInRange(shape, site, range, x + 0.5, y + 0.5)) continue;
    if (blind === 0 || !isInRange(shape, site, blind, x + 0.5, y + 0.5)) count++;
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
