import { InputError } from 'gridwright/core';
import { alternatives, type Pack, type PackFile, quote } from 'gridwright/formats';
import type { LevelEntry } from './read-waves.ts';

const ENDINGS = ['.tmx', '.tmj', '.json', '.txt'];
const ANY_ENDING = `with the ending ${alternatives(ENDINGS)}`;

/** The file of a level's map. `position` is the level's place in its file, from 1. */
export function findMap(pack: Pack, level: LevelEntry, position: number): PackFile {
  const { map } = level.values;
  if (map !== undefined) return pack.requireNamed(map, ENDINGS, 'map', level.placeOf('map'));

  // Level 5 must not quietly borrow `map2` for being second in the file.
  const isNumbered = /^\d+$/.test(level.name);
  const stems = isNumbered ? [`map${level.name}`] : [`map${level.name}`, `map${position}`];
  for (const stem of stems) {
    const file = pack.findStem(stem, ENDINGS);
    if (file) return file;
  }
  throw InputError.at(
    level.place,
    `level ${quote(level.name)} has no map; add ${stems.map(quote).join(' or ')} ${ANY_ENDING}, or name a file in a "map" line`,
  );
}
