import { type Event, who } from './events.ts';
import type { Weapon } from './level.ts';
import type { Unit } from './state.ts';

/** The weapon last attacked with is the first choice for a counter. */
export function takeInHand(unit: Unit, weapon: Weapon): void {
  const at = unit.weapons.findIndex(({ name }) => name === weapon.name);
  unit.weapons.unshift(...unit.weapons.splice(at, 1));
}

/** Each blow or healing spends a use, hit or miss. */
export function wear(unit: Unit, weapon: Weapon, events?: Event[]): void {
  const at = unit.weapons.findIndex(({ name }) => name === weapon.name);
  const owned = unit.weapons[at];
  if (owned.uses === 0 || --owned.uses > 0) return;
  unit.weapons.splice(at, 1);
  events?.push({ type: 'worn-out', unit: who(unit), weapon: weapon.name });
}
