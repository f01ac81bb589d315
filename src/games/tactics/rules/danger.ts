import { type Cell, rangeRings } from 'gridwright/grid';
import { toolsOf } from './aim.ts';
import { Battle } from './battle.ts';
import type { Aimed } from './commands.ts';
import { PLAYER } from './level.ts';
import type { Unit } from './state.ts';
import { rangeOf, stepsOf, stopsIn } from './walk.ts';

/** The tiles that a unit's weapons, or its staves, reach from any of some tiles, by their index. */
export function reachFrom(
  battle: Battle,
  unit: Unit,
  stops: readonly Cell[],
  type: Aimed['type'] = 'attack',
): Set<number> {
  const reach = new Set<number>();
  for (const { minRange, maxRange } of toolsOf(battle, unit, type)) {
    for (const cell of rangeRings(battle, stops, minRange, maxRange))
      reach.add(battle.indexOf(cell));
  }
  return reach;
}

/** The most tiles away that a unit could strike or heal, whatever the ground. */
export function farthestOf(battle: Battle, unit: Unit): number {
  return (
    stepsOf(battle, unit) + Math.max(0, ...battle.weaponsOf(unit).map(({ maxRange }) => maxRange))
  );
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

/** The danger zone if the player's foes first made way for each other. It may promise more than they can do. */
export function widestDangerZone(battle: Battle, units: readonly Unit[]): Set<number> {
  const staying = battle.state.units.filter(
    (unit) => unit.side === PLAYER || stepsOf(battle, unit) === 0,
  );
  return dangerZone(new Battle(battle.level, { ...battle.state, units: staying }), units);
}
