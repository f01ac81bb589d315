import type { Problems } from 'gridwright/core';
import {
  type Entry,
  type PackFile,
  readCatalog,
  type Schema,
  type ValuesOf,
} from 'gridwright/formats';
import type { Named } from './named.ts';

type Sound<Values> = Entry<Values> & { readonly isSound: true };

/** Reads a catalog into things by name. An optional file that is missing defines none. */
export function readKinds<Fields extends Schema['properties'], Thing>(
  file: PackFile | undefined,
  schema: Schema<Fields>,
  problems: Problems,
  make: (entry: Sound<ValuesOf<Fields>>) => Thing,
): Named<Thing> {
  if (!file) return new Map();
  const entries = readCatalog(file, schema, problems);
  if (entries.length === 0) return undefined;
  return new Map(entries.map((entry) => [entry.key, entry.isSound ? make(entry) : undefined]));
}
