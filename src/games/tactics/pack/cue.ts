import { field } from 'gridwright/formats';
import { MOST, type Tile } from '../rules/level.ts';
import { type Named, referTo } from './named.ts';
import { WordReader } from './word-reader.ts';

/** A knot of the story, and when it is played during a battle. */
export type Cue = { readonly knot: string } & (
  | { readonly on: 'round'; readonly round: number }
  | { readonly on: 'fall'; readonly unit: string }
  | { readonly on: 'reach'; readonly at: Tile; readonly by?: string }
);

const FORM =
  '"scene <knot> round <number>", "scene <knot> fall <unit>" or "scene <knot> reach <x> <y>"';
const OCCASION = field.oneOf(['round', 'fall', 'reach'], 'an occasion for a scene');

export function parseCue(text: string, units: Named<unknown>): Cue {
  const words = new WordReader(text, FORM);
  const knot = words.next();
  const on = OCCASION.parse(words.next(), 'the occasion');
  const unit = () => referTo(words.next(), 'a unit', units);
  if (on === 'fall') return words.ended({ knot, on, unit: unit() });
  if (on === 'round')
    return words.ended({ knot, on, round: words.whole('the round', 1, MOST.rounds) });
  return words.ended({ knot, on, at: words.tile(), by: words.take('by') ? unit() : undefined });
}
