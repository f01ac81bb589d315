import type { Json, Problems } from 'gridwright/core';
import type { PackFile } from 'gridwright/formats';
import { readWeapons } from './read-weapons.ts';

/** What is read from a table of weapons. */
export function inspectTable(file: PackFile, problems: Problems): Json {
  const weapons = [...(readWeapons(file, problems)?.values() ?? [])].filter(
    (weapon) => weapon !== undefined,
  );
  return { kind: 'weapons', weapons: weapons.map(({ kind }) => ({ ...kind })) };
}
