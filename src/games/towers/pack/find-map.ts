import { InputError } from 'gridwright/core';
import { type Pack, type PackFile, quote } from 'gridwright/formats';
import type { LevelEntry } from './read-waves.ts';

const ENDINGS = ['.tmx', '.tmj', '.json', '.txt'];
const ANY_ENDING = `with the ending ${ENDINGS.slice(0, -1).join(', ')} or ${ENDINGS.at(-1)}`;

/** The file of a level's map. `position` is the level's place in its file, from 1. */
export function findMap(pack: Pack, level: LevelEntry, position: number): PackFile {
  const { map } = level.values;
  if (map !== undefined) return findNamed(pack, level, map);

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

function findNamed(pack: Pack, level: LevelEntry, name: string): PackFile {
  const hasEnding = ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
  const file = hasEnding ? pack.resolve('', name) : pack.findStem(name, ENDINGS);
  if (file) return file;
  const wanted = hasEnding ? quote(name) : `${quote(name)} ${ANY_ENDING}`;
  throw InputError.at(level.placeOf('map'), `the pack has no map ${wanted}`);
}
