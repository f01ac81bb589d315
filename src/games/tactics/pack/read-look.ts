import type { Problems } from 'gridwright/core';
import { lookSchema, type Pack, readTheme, type Theme } from 'gridwright/formats';

/** How a pack is shown. The rules know nothing of it. */
export interface PackLook extends Theme {}

export const LOOK = lookSchema({});

/** Reads `look.txt`, which a pack need not have. */
export function readLook(pack: Pack, problems: Problems): PackLook {
  return readTheme(pack, LOOK, problems).theme;
}
