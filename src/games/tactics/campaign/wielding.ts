import type { Level } from '../rules/level.ts';
import { rulebookOf } from '../rules/rulebook.ts';

/**
 * Whether a kind of unit may be handed a weapon: one of a kind that it comes with. In a table
 * that gives no kinds, anybody may have any.
 */
export function canWield(level: Level, unit: string, weapon: string): boolean {
  const { units, weapons } = rulebookOf(level);
  if (!weapons.has(weapon)) return false;
  const { kind } = weapons.get(weapon);
  const hasKinds = level.weapons.some((one) => one.kind !== one.name);
  return !hasKinds || units.get(unit).weapons.some((name) => weapons.get(name).kind === kind);
}
