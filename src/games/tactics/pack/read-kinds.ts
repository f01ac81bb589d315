import type { Problems } from 'gridwright/core';
import {
  type CatalogEntry,
  type CatalogSchema,
  type PackFile,
  readCatalog,
  type ValuesOf,
} from 'gridwright/formats';
import type { Named } from './named.ts';

type Sound<Values> = CatalogEntry<Values> & { readonly isSound: true };

/** Reads a catalog into things by name. An optional file that is missing defines none. */
export function readKinds<Fields extends CatalogSchema['properties'], Thing>(
  file: PackFile | undefined,
  schema: CatalogSchema<Fields>,
  problems: Problems,
  make: (entry: Sound<ValuesOf<Fields>>) => Thing,
): Named<Thing> {
  if (!file) return new Map();
  const entries = readCatalog(file, schema, problems);
  if (entries.length === 0) return undefined;
  return new Map(entries.map((entry) => [entry.key, entry.isSound ? make(entry) : undefined]));
}
