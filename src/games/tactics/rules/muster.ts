import { type Cell, rangeRing } from 'gridwright/grid';
import type { Battle } from './battle.ts';
import { type Event, who } from './events.ts';
import { figureOf } from './figures.ts';
import { type Arrival, CLOSED, MOST, type Placement, SIDES } from './level.ts';
import type { Rulebook } from './rulebook.ts';
import type { Member } from './setup.ts';

/** A unit as its kind comes, with new weapons. */
export function recruit(book: Rulebook, unit: string, level: number): Member {
  const { weapons, items } = book.units.get(unit);
  const owned = weapons.map((name) => ({ name, uses: book.weapons.get(name).uses }));
  return { unit, level, experience: 0, weapons: owned, items };
}

export function isCalledUp({ condition }: Placement, flags: readonly string[] = []): boolean {
  return !condition || flags.includes(condition.flag) === condition.isSet;
}

/** The tile asked for, or the nearest one that the unit can stand on, if there is any. */
export function roomFor(battle: Battle, { unit, at }: Arrival): Cell | undefined {
  if (battle.state.units.length >= MOST.units) return undefined;
  const { movement } = battle.book.units.get(unit);
  const wanted = { x: Math.min(at[0], battle.width - 1), y: Math.min(at[1], battle.height - 1) };
  const isFree = (cell: Cell) =>
    !battle.unitAt(cell) && battle.terrainAt(cell).costs[movement] !== CLOSED;
  for (let distance = 0; distance < battle.width + battle.height; distance++) {
    const found = rangeRing(battle, wanted, distance, distance).find(isFree);
    if (found) return found;
  }
  return undefined;
}

export function arrive(
  battle: Battle,
  arrival: Arrival,
  events?: Event[],
  member = recruit(battle.book, arrival.unit, arrival.level),
): void {
  const cell = roomFor(battle, arrival);
  if (!cell) return;
  const { units, fallen } = battle.state;
  const unit = {
    id: units.length + fallen.length,
    type: member.unit,
    side: SIDES.indexOf(arrival.side),
    ...cell,
    health: figureOf(battle.book.units.get(member.unit), member.level, 'health'),
    level: member.level,
    experience: member.experience,
    weapons: member.weapons.map((owned) => ({ ...owned })),
    items: [...member.items],
    stance: arrival.stance,
    isLeader: arrival.isLeader,
    hasMoved: false,
    hasActed: false,
    hasRepeated: false,
  };
  battle.add(unit);
  events?.push({ type: 'arrived', unit: who(unit) });
}
