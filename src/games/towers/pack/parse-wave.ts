import { BadValue, field, foldName, quote, unknownWord } from 'gridwright/formats';
import { type Group, MOST, TICK_PARTS, TICKS_PER_SECOND } from '../rules/level.ts';
import type { Units } from './read-units.ts';

const COUNT = field.whole({ least: 1, most: MOST.enemiesInWave });
const SECONDS = field.number({ most: MOST.seconds });
const WORDS_IN_GROUP = 3;

/** Reads groups such as `orc 8 1.2  wolf 4 0.6`: a unit, a count and the seconds between. */
export function parseWave(text: string, units: Units): Group[] {
  // People put commas between the groups. A decimal comma has no space after it.
  const words = text.replace(/[,;](?=\s|$)/g, '').match(/\S+/g) ?? [];
  if (words.length === 0 || words.length % WORDS_IN_GROUP !== 0) {
    throw new BadValue(
      `a wave is groups of a unit, a count and the seconds between, such as "orc 5 1.5", not ${quote(text)}`,
    );
  }

  const groups: Group[] = [];
  let enemies = 0;
  for (let i = 0; i < words.length; i += WORDS_IN_GROUP) {
    const group = parseGroup(words.slice(i, i + WORDS_IN_GROUP), units);
    enemies += group.count;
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
    interval: Math.round(
      SECONDS.parse(seconds, `the interval of ${quote(name)}`) * TICKS_PER_SECOND * TICK_PARTS,
    ),
  };
}
