import { type Cell, rangeRing } from 'gridwright/grid';
import { toolsOf } from './aim.ts';
import type { Battle } from './battle.ts';
import type { Aimed } from './commands.ts';
import type { Unit } from './state.ts';
import { rangeOf, stopsIn } from './walk.ts';

/** The tiles that a unit's weapons, or its staves, reach from any of some tiles, by their index. */
export function reachFrom(
  battle: Battle,
  unit: Unit,
  stops: readonly Cell[],
  type: Aimed['type'] = 'attack',
): Set<number> {
  const reach = new Set<number>();
  const tools = toolsOf(battle, unit, type);
  for (const [at, { minRange, maxRange }] of tools.entries()) {
    const isCovered = tools.some(
      (other, index) => index < at && other.minRange <= minRange && other.maxRange >= maxRange,
    );
    for (const stop of isCovered ? [] : stops) {
      for (const cell of rangeRing(battle, stop, minRange, maxRange))
        reach.add(battle.indexOf(cell));
    }
  }
  return reach;
}

/** Every tile that any of some units could strike with one move and attack, as the board stands. */
export function dangerZone(battle: Battle, units: readonly Unit[]): Set<number> {
  const zone = new Set<number>();
  for (const unit of units) {
    const stops = stopsIn(battle, unit, rangeOf(battle, unit));
    for (const index of reachFrom(battle, unit, stops)) zone.add(index);
  }
  return zone;
}
