import { BadValue, field, quote } from 'gridwright/formats';
import { MOST, type Placement, SIDES, STANCES, type Stance } from '../rules/level.ts';
import { type Named, referTo } from './named.ts';
import { WordReader } from './word-reader.ts';

const FORM = '"place <side> <unit> <x> <y>", as in "place enemy archer 6 2"';
const SIDE = field.oneOf(SIDES, 'a side');
const OPTION = field.oneOf(
  [...STANCES, 'leader', 'guest', 'level', 'round', 'if', 'unless'],
  'an option of a placement',
);

/** Reads `enemy archer 6 2`, and any options after it, such as `guard level 3 round 2`. */
export function parsePlacement(text: string, units: Named<unknown>): Placement {
  const words = new WordReader(text, FORM);
  const side = SIDE.parse(words.next(), 'the side');
  const unit = referTo(words.next(), 'a unit', units);
  const at = words.tile();
  const options = {
    level: 1,
    stance: 'charge' as Stance,
    isLeader: false,
    round: 1,
    isGuest: false,
  };
  let condition: Placement['condition'];

  const given = new Map<string, string>();
  while (!words.isAtEnd) {
    const option = OPTION.parse(words.next(), 'the option');
    const isStance = option === 'charge' || option === 'guard' || option === 'hold';
    const isCondition = option === 'if' || option === 'unless';
    const group = isStance ? 'stance' : isCondition ? 'condition' : option;
    const earlier = given.get(group);
    if (earlier) throw new BadValue(`${quote(option)} cannot follow ${quote(earlier)}; keep one`);
    given.set(group, option);

    if (isStance) options.stance = option;
    else if (isCondition) condition = { flag: words.next(), isSet: option === 'if' };
    else if (option === 'leader') options.isLeader = true;
    else if (option === 'guest') options.isGuest = true;
    else if (option === 'level') options.level = words.whole('the level', 1, MOST.level);
    else options.round = words.whole('the round', 1, MOST.rounds);
  }
  if (options.isGuest && side !== 'player') throw new BadValue('only the player has guests');
  return { side, unit, at, ...options, ...(condition && { condition }) };
}
