import type { Problems } from 'gridwright/core';
import { field, type PackFile } from 'gridwright/formats';
import { type Item, MOST } from '../rules/level.ts';
import type { Described } from './lore.ts';
import { type Named, titleFrom } from './named.ts';
import { readKinds } from './read-kinds.ts';

export const ITEM = {
  kind: 'item',
  most: MOST.kinds,
  properties: {
    title: field.text().optional(),
    heals: field.whole({ least: 1, most: MOST.figure }),
  },
};

/** Reads `items.txt`. */
export function readItems(file: PackFile | undefined, problems: Problems): Named<Described<Item>> {
  return readKinds(file, ITEM, problems, ({ key, name, values }) => ({
    kind: { name: key, heals: values.heals },
    lore: { title: values.title ?? titleFrom(name) },
  }));
}
