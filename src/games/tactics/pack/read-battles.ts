import type { Problems } from 'gridwright/core';
import {
  type CatalogEntry,
  field,
  type PackFile,
  readCatalog,
  type ValuesOf,
} from 'gridwright/formats';
import { MOST, type Objective } from '../rules/level.ts';
import { parseCue } from './cue.ts';
import { type Named, namesOf, referTo } from './named.ts';
import { parsePlacement } from './parse-placement.ts';
import { WordReader } from './word-reader.ts';

const ANY = { least: 0 } as const;
const OBJECTIVE = field.oneOf(['rout', 'leader', 'seize', 'survive'], 'an objective');
const OBJECTIVE_FORM =
  '"rout", "leader", "seize <x> <y>", "seize <x> <y> by <unit>" or "survive <rounds>"';

export function battleSchema(units: Named<unknown>) {
  const start = (text: string) => {
    const words = new WordReader(text, '"start <x> <y>"');
    return words.ended(words.tile());
  };
  return {
    kind: 'battle',
    most: MOST.kinds,
    properties: {
      map: field.text(),
      place: field.custom((text) => parsePlacement(text, units)).repeated(MOST.units, ANY),
      start: field.custom(start).repeated(MOST.units, ANY),
      objective: field.custom((text) => parseObjective(text, units)).default({ type: 'rout' }),
      protect: namesOf('a unit', units).repeated(MOST.carried, ANY),
      counters: field.yesOrNo().default(false),
      'through-allies': field.yesOrNo().default(false),
      experience: field.whole({ most: MOST.figure }).default(0),
      scene: field.custom((text) => parseCue(text, units)).repeated(MOST.kinds, ANY),
      title: field.text().optional(),
      about: field.text().optional(),
      music: field.name().default('battle'),
    },
  };
}

export type BattleEntry = CatalogEntry<ValuesOf<ReturnType<typeof battleSchema>['properties']>>;

/** Reads `battles.txt`. What it says of tiles is checked later, against each map. */
export function readBattles(
  file: PackFile,
  units: Named<unknown>,
  problems: Problems,
): BattleEntry[] {
  return readCatalog(file, battleSchema(units), problems);
}

function parseObjective(text: string, units: Named<unknown>): Objective {
  const words = new WordReader(text, OBJECTIVE_FORM);
  const type = OBJECTIVE.parse(words.next(), 'the objective');
  if (type === 'survive')
    return words.ended({ type, rounds: words.whole('the rounds', 1, MOST.rounds) });
  if (type !== 'seize') return words.ended({ type });
  const at = words.tile();
  return words.ended(
    words.take('by') ? { type, at, by: referTo(words.next(), 'a unit', units) } : { type, at },
  );
}
