import type { Problems } from 'gridwright/core';
import { field, type PackFile } from 'gridwright/formats';
import { EFFECTS, type Effect, MOST, type Skill } from '../rules/level.ts';
import type { Described } from './lore.ts';
import { type Named, titleFrom } from './named.ts';
import { readKinds } from './read-kinds.ts';

export const SKILL = {
  kind: 'skill',
  most: MOST.kinds,
  properties: {
    title: field.text().optional(),
    effect: field.oneOf(EFFECTS, 'an effect'),
    chance: field.percent({ most: 100 }).default(100),
    amount: field.whole({ least: 1, most: MOST.figure }).default(1),
    below: field.percent({ most: 100 }).default(100),
  },
};

/** The effects that each of these properties means anything to. */
const USED_BY: Readonly<Record<'chance' | 'amount', readonly Effect[]>> = {
  chance: ['strike-first', 'strike-twice', 'push', 'act-again', 'pierce'],
  amount: ['push', 'mend', 'shelter'],
};

/** Reads `skills.txt`. */
export function readSkills(
  file: PackFile | undefined,
  problems: Problems,
): Named<Described<Skill>> {
  return readKinds(file, SKILL, problems, (entry) => {
    const { title = titleFrom(entry.name), ...figures } = entry.values;
    for (const property of ['chance', 'amount'] as const) {
      if (!entry.writes(property) || USED_BY[property].includes(figures.effect)) continue;
      problems.error(
        entry.placeOf(property),
        `"${figures.effect}" has no "${property}"; remove it`,
      );
    }
    return { kind: { name: entry.key, ...figures }, lore: { title } };
  });
}
