import * as media from './media.ts';
import * as notations from './notations.ts';
import * as packs from './packs.ts';
import * as recordings from './recordings.ts';
import * as tiled from './tiled.ts';

/** What gives each target's samples, by its name. Each sample must be sound as it is. */
export const TARGETS = { ...packs, ...tiled, ...media, ...notations, ...recordings };
