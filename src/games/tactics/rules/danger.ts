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
  const done = new Set<string>();
  for (const { minRange, maxRange } of toolsOf(battle, unit, type)) {
    if (done.has(`${minRange} ${maxRange}`)) continue;
    done.add(`${minRange} ${maxRange}`);
    for (const stop of stops) {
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
