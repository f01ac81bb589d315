import { termSchema } from 'gridwright/formats';
import { PHRASEBOOK } from '../phrases.ts';
import { LOOK } from './read-look.ts';
import { SCENE } from './read-scenes.ts';
import { SPELL } from './read-spells.ts';
import { TERRAIN } from './read-terrain.ts';
import { TOWER } from './read-towers.ts';
import { UNIT } from './read-units.ts';
import { levelSchema } from './read-waves.ts';

/** The files whose figures the rules play by. */
export const RULE_SCHEMAS = {
  'towers.txt': TOWER,
  'units.txt': UNIT,
  'spells.txt': SPELL,
  'waves.txt': levelSchema(new Map()),
};

/** What each file of a pack may hold, whatever the names in the others. */
export const SCHEMAS = {
  ...RULE_SCHEMAS,
  'terrain.txt': TERRAIN,
  'look.txt': LOOK,
  'words.txt': termSchema(PHRASEBOOK),
  'scenes.txt': SCENE,
};
