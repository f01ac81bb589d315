import type { Aim } from './aim.ts';
import type { Battle } from './battle.ts';
import type { Refusal } from './commands.ts';
import { type Event, type Healed, who } from './events.ts';
import { learn } from './experience.ts';
import { figureOf, woundsOf } from './figures.ts';
import { wear } from './gear.ts';
import type { Weapon } from './level.ts';
import type { Unit } from './state.ts';
import { walk } from './walk.ts';

/** What a staff would give back. It never misses. */
export function healingOf(battle: Battle, healer: Unit, staff: Weapon, patient: Unit): number {
  const force = staff.power + figureOf(battle.kindOf(healer), healer.level, 'strength');
  return Math.min(force, woundsOf(battle, patient));
}

export function heal(battle: Battle, { unit, weapon, from, target }: Aim, events?: Event[]): void {
  const patient = battle.unitAt(target);
  if (!patient) return;
  walk(battle, unit, from, events);
  const amount = healingOf(battle, unit, weapon, patient);
  restore(battle, patient, amount, events, { by: who(unit), means: weapon.name });
  wear(unit, weapon, events);
  learn(battle, unit, 0, events);
  unit.hasActed = true;
}

/** Without a name, a unit uses its first item. */
export function refuseUse(battle: Battle, unit: Unit, item = unit.items[0]): Refusal | undefined {
  if (!unit.items.includes(item)) return 'no-item';
  return woundsOf(battle, unit) === 0 ? 'unhurt' : undefined;
}

export function use(battle: Battle, unit: Unit, item = unit.items[0], events?: Event[]): void {
  unit.items.splice(unit.items.indexOf(item), 1);
  restore(battle, unit, battle.book.items.get(item).heals, events, { means: item });
  unit.hasActed = true;
}

export function restore(
  battle: Battle,
  unit: Unit,
  most: number,
  events?: Event[],
  cause: Pick<Healed, 'by' | 'means'> = {},
): void {
  const amount = Math.min(most, woundsOf(battle, unit));
  if (amount === 0 && cause.means === undefined) return;
  unit.health += amount;
  events?.push({ type: 'healed', unit: who(unit), amount, health: unit.health, ...cause });
}
