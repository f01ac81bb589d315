import type { Effect, Growing, Skill, UnitKind } from './level.ts';
import type { Rulebook } from './rulebook.ts';
import type { Unit } from './state.ts';

/** Growth is not rolled for, so a kind and a level say all. */
export function figureOf(kind: UnitKind, level: number, figure: Growing): number {
  return kind[figure] + Math.floor((kind.growth[figure] * (level - 1)) / 100);
}

export function fullHealthOf(book: Rulebook, unit: Unit): number {
  return figureOf(book.units.get(unit.type), unit.level, 'health');
}

export function woundsOf({ book }: { readonly book: Rulebook }, unit: Unit): number {
  return fullHealthOf(book, unit) - unit.health;
}

/** The skills that a kind has learnt by a level. */
export function skillsOf(book: Rulebook, kind: UnitKind, level: number): Skill[] {
  return kind.skills
    .filter((skill) => skill.level <= level)
    .map(({ name }) => book.skills.get(name));
}

/** The first of a unit's skills with this effect that works at its present health. */
export function skillFor(book: Rulebook, unit: Unit, effect: Effect): Skill | undefined {
  for (const { name, level } of book.units.get(unit.type).skills) {
    const skill = book.skills.get(name);
    if (skill.effect !== effect || level > unit.level) continue;
    if (unit.health * 100 <= skill.below * fullHealthOf(book, unit)) return skill;
  }
  return undefined;
}
