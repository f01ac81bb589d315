import { type Cell, manhattan } from 'gridwright/grid';
import { type Battle, cellOf } from './battle.ts';
import type { Aimed, Refusal } from './commands.ts';
import { woundsOf } from './figures.ts';
import type { Weapon } from './level.ts';
import type { Unit } from './state.ts';
import { rangeLeft, stopsIn } from './walk.ts';

/** Where a unit will stand to attack or heal, and with what. */
export interface Aim {
  readonly unit: Unit;
  readonly weapon: Weapon;
  readonly from: Cell;
  readonly target: Cell;
}

export function reaches({ minRange, maxRange }: Weapon, from: Cell, to: Cell): boolean {
  const distance = manhattan(from, to);
  return distance >= minRange && distance <= maxRange;
}

/** A unit's weapons, or else its staves. */
export function toolsOf(battle: Battle, unit: Unit, type: Aimed['type']): Weapon[] {
  return battle.weaponsOf(unit).filter(({ heals }) => heals === (type === 'heal'));
}

/** Whether a tile holds something that a unit may attack, or heal. */
export function isTarget(battle: Battle, unit: Unit, type: Aimed['type'], cell: Cell): boolean {
  const other = battle.unitAt(cell);
  if (type === 'attack') {
    return other ? other.side !== unit.side : battle.wallHealthAt(cell) !== undefined;
  }
  if (!other || other === unit || other.side !== unit.side) return false;
  return woundsOf(battle, other) > 0;
}

/** Works out a command of a unit that has not acted yet, or says why it cannot be done. */
export function aim(battle: Battle, unit: Unit, command: Aimed): Aim | Refusal {
  const target = cellOf(command.target);
  if (!isTarget(battle, unit, command.type, target)) return 'no-target';
  const tools = toolsOf(battle, unit, command.type).filter(
    ({ name }) => name === (command.weapon ?? name),
  );
  if (command.weapon !== undefined && tools.length === 0) return 'no-weapon';

  const range = rangeLeft(battle, unit);
  const byPreference = (a: Aim, b: Aim) =>
    range.cost(a.from.x, a.from.y) - range.cost(b.from.x, b.from.y) ||
    manhattan(b.from, target) - manhattan(a.from, target) ||
    a.from.y - b.from.y ||
    a.from.x - b.from.x;
  const aims = stopsIn(battle, unit, range).flatMap((from) => {
    const weapon = tools.find((tool) => reaches(tool, from, target));
    return weapon ? [{ unit, weapon, from, target }] : [];
  });
  return aims.sort(byPreference)[0] ?? 'out-of-range';
}
