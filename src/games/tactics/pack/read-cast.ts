import type { Problems } from 'gridwright/core';
import { field, foldName, type PackFile } from 'gridwright/formats';
import { MOST } from '../rules/level.ts';
import type { Speaker } from './lore.ts';
import { type Named, titleFrom } from './named.ts';
import { readKinds } from './read-kinds.ts';

/** Those of the shipped portraits. */
export const USUAL_MOODS: readonly string[] = ['calm', 'cheerful', 'cross', 'worried', 'surprised'];

export const SPEAKER = {
  kind: 'speaker',
  most: MOST.kinds,
  properties: {
    title: field.text().optional(),
    portrait: field.name().optional(),
    moods: field
      .custom<readonly string[]>((text) => foldName(text).split(/[\s,;]+/))
      .default(USUAL_MOODS),
    stands: field.oneOf(['left', 'right'], 'a side of the screen').optional(),
  },
};

/** Reads `cast.txt`. */
export function readCast(file: PackFile | undefined, problems: Problems): Named<Speaker> {
  return readKinds(file, SPEAKER, problems, ({ key, name, values }) => ({
    ...values,
    title: values.title ?? titleFrom(name),
    portrait: values.portrait ?? key,
  }));
}
