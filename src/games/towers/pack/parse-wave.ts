import { BadValue, field, foldName, quote, unknownWord } from 'gridwright/formats';
import { lineage } from '../rules/broods.ts';
import { type Group, MOST } from '../rules/level.ts';
import { INTERVAL, tickPartsOf, wordsOf } from './fields.ts';
import type { Units } from './read-units.ts';

const COUNT = field.whole({ least: 1, most: MOST.enemiesInWave });
const WORDS_IN_GROUP = 3;

/** Reads groups such as `orc 8 1.2  wolf 4 0.6`: a unit, a count and the seconds between. */
export function parseWave(text: string, units: Units): Group[] {
  const words = wordsOf(text);
  if (words.length === 0 || words.length % WORDS_IN_GROUP !== 0) {
    throw new BadValue(
      `a wave is groups of a unit, a count and the seconds between, such as "orc 5 1.5", not ${quote(text)}`,
    );
  }

  const groups: Group[] = [];
  let enemies = 0;
  for (let i = 0; i < words.length; i += WORDS_IN_GROUP) {
    const group = parseGroup(words.slice(i, i + WORDS_IN_GROUP), units);
    enemies += group.count * lineage(group.unit, units);
    if (enemies > MOST.enemiesInWave) {
      throw new BadValue(`this wave has more enemies than the limit of ${MOST.enemiesInWave}`);
    }
    groups.push(group);
  }
  return groups;
}

function parseGroup([name, count, seconds]: readonly string[], units: Units): Group {
  const unit = foldName(name);
  // With no units at all, the fault is in units.txt and has been reported there.
  if (units.size > 0 && !units.has(unit)) {
    throw new BadValue(unknownWord(name, 'a unit', units.keys()));
  }
  return {
    unit,
    count: COUNT.parse(count, `the count of ${quote(name)}`),
    interval: tickPartsOf(INTERVAL.parse(seconds, `the interval of ${quote(name)}`)),
  };
}
