import { termSchema } from 'gridwright/formats';
import { PHRASEBOOK } from '../phrases.ts';
import { battleSchema } from './read-battles.ts';
import { SPEAKER } from './read-cast.ts';
import { ITEM } from './read-items.ts';
import { LOOK } from './read-look.ts';
import { SKILL } from './read-skills.ts';
import { TERRAIN } from './read-terrain.ts';
import { unitSchema } from './read-units.ts';
import { WEAPONS } from './read-weapons.ts';

/** The files whose figures the rules play by. */
export const RULE_SCHEMAS = {
  'units.txt': unitSchema({ weapons: undefined, items: undefined, skills: undefined }),
  'weapons.csv': WEAPONS,
  'terrain.txt': TERRAIN,
  'skills.txt': SKILL,
  'items.txt': ITEM,
  'battles.txt': battleSchema(undefined),
};

/** What each file of a pack may hold, whatever the names in the others. */
export const SCHEMAS = {
  ...RULE_SCHEMAS,
  'cast.txt': SPEAKER,
  'look.txt': LOOK,
  'words.txt': termSchema(PHRASEBOOK),
};
