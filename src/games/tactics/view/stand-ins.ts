import type { UnitKind, Weapon } from '../rules/level.ts';

/** The kinds of weapon that have a shipped icon. Those that fly also have a missile. */
const ARMS = 'sword lance axe bow dagger hammer javelin fire frost ink staff fang club'.split(' ');
const ALIASES = {
  spear: 'lance',
  pike: 'lance',
  knife: 'dagger',
  magic: 'fire',
  tome: 'fire',
  ice: 'frost',
};

/** What a weapon looks like: by a word in its kind or its name, or else by what it does. */
export function armOf({ name, kind, heals, minRange, maxRange }: Weapon): string {
  const known = [...ARMS.map((arm) => [arm, arm]), ...Object.entries(ALIASES)];
  const named = [name, kind]
    .map((text) => known.find(([word]) => text.includes(word)))
    .find(Boolean);
  if (named) return named[1];
  return heals ? 'staff' : minRange > 1 ? 'bow' : maxRange > 1 ? 'javelin' : 'sword';
}

export function isSpell(weapon: Weapon): boolean {
  return ['fire', 'frost', 'ink', 'staff'].includes(armOf(weapon));
}

const FIGURE_FOR_ARM: Readonly<Record<string, string>> = {
  lance: 'lancer',
  javelin: 'lancer',
  axe: 'axeman',
  hammer: 'axeman',
  bow: 'archer',
  fire: 'mage',
  frost: 'mage',
  ink: 'mage',
  staff: 'healer',
  fang: 'wolf',
  club: 'troll',
};

/** The shipped figure for a unit that has none: by how it moves, and by what it carries. */
export function standInFor({ movement, defence, health }: UnitKind, weapon?: Weapon): string {
  if (movement !== 'foot') return movement === 'horse' ? 'rider' : 'juniper';
  if (!weapon) return 'healer';
  return FIGURE_FOR_ARM[armOf(weapon)] ?? (defence * 4 >= health ? 'sentinel' : 'knight');
}
