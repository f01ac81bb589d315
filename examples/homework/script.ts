import { BadValue, unknownWord } from 'gridwright/formats';
import { storyCompiler } from 'gridwright/story';
import * as inkjs from 'inkjs/full';

export const CAST = ['wren', 'dad', 'otto', 'biscuit'];
export const PLACES = ['bedroom', 'kitchen', 'lounge', 'shed', 'street'];
const MOODS = ['calm', 'cheerful', 'cross', 'worried', 'surprised'];

export type Direction =
  { verb: 'scene'; place: string } | { verb: 'clue'; leads: string[] } | { verb: 'found' };

/** Compiles a story, in which `>>> clue Dad kitchen` names a word of each option that the clue points to. */
export const storyOf = storyCompiler<Direction>(inkjs, {
  speakers: new Map(CAST.map((name) => [name, MOODS])),
  directions: {
    scene([place = '']) {
      if (!PLACES.includes(place)) throw new BadValue(unknownWord(place, 'a place', PLACES));
      return { verb: 'scene', place };
    },
    clue: (leads) => ({ verb: 'clue', leads: [...leads] }),
    found: () => ({ verb: 'found' }),
  },
});
