import type { Problems } from 'gridwright/core';
import type { Pack } from 'gridwright/formats';
import type { Lore, Speaker } from './lore.ts';
import { type Named, soundIn } from './named.ts';
import { readCast, USUAL_MOODS } from './read-cast.ts';
import { readItems } from './read-items.ts';
import { readSkills } from './read-skills.ts';
import { readTerrain } from './read-terrain.ts';
import { readUnits } from './read-units.ts';
import { readWeapons } from './read-weapons.ts';

export type Catalogs = ReturnType<typeof readCatalogs>;

/** Reads all that the battles of a pack share. */
export function readCatalogs(pack: Pack, problems: Problems) {
  const weapons = problems.attempt(() => readWeapons(pack.require('weapons.csv'), problems));
  const skills = problems.attempt(() => readSkills(pack.find('skills.txt'), problems));
  const items = problems.attempt(() => readItems(pack.find('items.txt'), problems));
  const gear = { weapons, skills, items };
  return {
    ...gear,
    units: problems.attempt(() => readUnits(pack.require('units.txt'), gear, problems)),
    terrain: problems.attempt(() => readTerrain(pack.find('terrain.txt'), problems)),
    cast: problems.attempt(() => readCast(pack.find('cast.txt'), problems)),
  };
}

/** The part that the rules need. */
export function kindsIn({ weapons, skills, items, units }: Catalogs) {
  const kindsOf = <Kind>(named: Named<{ kind: Kind }>) => soundIn(named).map(({ kind }) => kind);
  return {
    weapons: kindsOf(weapons),
    skills: kindsOf(skills),
    items: kindsOf(items),
    units: kindsOf(units),
  };
}

/** The part that only players see. */
export function loreOf(catalogs: Catalogs): Lore {
  const said = <Said>(named: Named<{ lore: Said }>) =>
    new Map(
      [...(named ?? [])].flatMap(([name, thing]) => (thing ? [[name, thing.lore] as const] : [])),
    );
  const units = said(catalogs.units);
  const speakers = new Map<string, Speaker>();
  for (const [name, { title, portrait = name }] of units) {
    speakers.set(name, { title, portrait, moods: USUAL_MOODS });
  }
  for (const [name, speaker] of catalogs.cast ?? []) if (speaker) speakers.set(name, speaker);
  return {
    units,
    speakers,
    weapons: said(catalogs.weapons),
    skills: said(catalogs.skills),
    items: said(catalogs.items),
    terrains: said(catalogs.terrain),
  };
}
