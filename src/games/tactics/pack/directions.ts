import { BadValue, foldName, unknownWord } from 'gridwright/formats';
import type { Vocabulary } from 'gridwright/story';
import { type Arrival, MOST } from '../rules/level.ts';
import { keyOf, type Named, referTo } from './named.ts';
import { parsePlacement } from './parse-placement.ts';
import { WordReader } from './word-reader.ts';

/** What a story may ask of the game, with a line such as `>>> battle 2`. */
export type Direction =
  | { readonly verb: 'battle'; readonly id: string }
  | { readonly verb: 'background' | 'music' | 'sound'; readonly name: string }
  | { readonly verb: 'chapter'; readonly title: string }
  | { readonly verb: 'exit'; readonly speaker: string }
  | { readonly verb: 'join'; readonly unit: string; readonly level: number }
  | { readonly verb: 'leave'; readonly unit: string }
  | { readonly verb: 'give'; readonly thing: string; readonly to?: string }
  | { readonly verb: 'place'; readonly arrival: Arrival };

export interface Names {
  readonly battles: Named<{ readonly name: string }>;
  readonly units: Named<unknown>;
  readonly weapons: Named<unknown>;
  readonly items: Named<unknown>;
  readonly speakers: Named<unknown>;
}

export function directionsFor(names: Names): Vocabulary<Direction>['directions'] {
  const only = (verb: string, what: string, words: readonly string[]) => {
    const line = new WordReader(words.join(' '), `">>> ${verb} <${what}>"`);
    return line.ended(line.next());
  };
  const named = (verb: 'background' | 'music' | 'sound') => (words: readonly string[]) => ({
    verb,
    name: foldName(only(verb, 'name', words)),
  });

  return {
    battle(words) {
      const key = referTo(only('battle', 'name', words), 'a battle', names.battles);
      return { verb: 'battle', id: names.battles?.get(key)?.name ?? key };
    },
    background: named('background'),
    music: named('music'),
    sound: named('sound'),
    chapter(words) {
      if (words.length === 0) throw new BadValue('a chapter needs a title after it');
      return { verb: 'chapter', title: words.join(' ') };
    },
    exit: (words) => ({
      verb: 'exit',
      speaker: referTo(only('exit', 'speaker', words), 'a speaker', names.speakers),
    }),
    join(words) {
      const line = new WordReader(
        words.join(' '),
        '">>> join <unit>" or ">>> join <unit> level <number>"',
      );
      const unit = referTo(line.next(), 'a unit', names.units);
      const level = line.take('level') ? line.whole('the level', 1, MOST.level) : 1;
      return line.ended({ verb: 'join', unit, level });
    },
    leave: (words) => ({
      verb: 'leave',
      unit: referTo(only('leave', 'unit', words), 'a unit', names.units),
    }),
    give: (words) => parseGift(words, names),
    place(words) {
      const { round, isGuest, condition, ...arrival } = parsePlacement(
        words.join(' '),
        names.units,
      );
      if (round === 1 && !isGuest && !condition) return { verb: 'place', arrival };
      throw new BadValue(
        'a story places a unit at once, with no "round", "guest", "if" or "unless"',
      );
    },
  };
}

/** `give iron sword`, or `give iron sword to bram`. */
function parseGift(words: readonly string[], { weapons, items, units }: Names): Direction {
  const hasTaker = words.length > 2 && foldName(words.at(-2) ?? '') === 'to';
  const written = words.slice(0, hasTaker ? -2 : undefined).join(' ');
  const thing = keyOf(written);
  if (weapons && items && !weapons.has(thing) && !items.has(thing)) {
    throw new BadValue(
      unknownWord(written, 'a weapon or an item', [...weapons.keys(), ...items.keys()]),
    );
  }
  return {
    verb: 'give',
    thing,
    to: hasTaker ? referTo(words.at(-1) ?? '', 'a unit', units) : undefined,
  };
}
