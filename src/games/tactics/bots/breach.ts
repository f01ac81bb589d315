import { type Cell, rangeRing } from 'gridwright/grid';
import { aim } from '../rules/aim.ts';
import { type Battle, tileOf } from '../rules/battle.ts';
import type { Aimed } from '../rules/commands.ts';
import { farthestOf } from '../rules/danger.ts';
import type { Unit } from '../rules/state.ts';

/** A blow at the wall that the best way leads through, if the unit can reach it in this turn. */
export function breach(
  battle: Battle,
  unit: Unit,
  distance: (cell: Cell) => number,
): Aimed | undefined {
  if (!battle.level.terrains.some(({ breaks }) => breaks)) return undefined;
  const farthest = farthestOf(battle, unit);
  let cell: Cell = unit;
  for (let step = 0; step < farthest && battle.wallHealthAt(cell) === undefined; step++) {
    cell = rangeRing(battle, cell, 1, 1).reduce(
      (a, b) => (distance(b) < distance(a) ? b : a),
      cell,
    );
  }
  if (battle.wallHealthAt(cell) === undefined) return undefined;
  const command: Aimed = { type: 'attack', from: tileOf(unit), target: tileOf(cell) };
  return typeof aim(battle, unit, command) === 'string' ? undefined : command;
}
