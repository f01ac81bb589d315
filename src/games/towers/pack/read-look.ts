import type { Problems } from 'gridwright/core';
import { field, type Pack, readCatalog } from 'gridwright/formats';

/** How a pack's battles are shown and worked. The rules know nothing of it. */
export interface Look {
  /** From a menu beside the tile, or from a bar along the screen's edge. */
  readonly building: 'menu' | 'bar';
  readonly lives: 'number' | 'bar';
  /** Towers show how far they have reloaded. */
  readonly reloading: boolean;
  /** Where the performer stands, in tiles from the castle's foot. */
  readonly performerAt: { readonly x: number; readonly y: number };
  readonly scenes: { readonly gameOver?: object };
}

const USUAL: Look = {
  building: 'menu',
  lives: 'number',
  reloading: false,
  performerAt: { x: 0, y: -1 },
  scenes: {},
};

const LOOK = {
  kind: 'look',
  most: 1,
  properties: {
    building: field.oneOf(['menu', 'bar'], 'a way to build').default(USUAL.building),
    lives: field.oneOf(['number', 'bar'], 'a way to show lives').default(USUAL.lives),
    reloading: field.yesOrNo().default(USUAL.reloading),
  },
};

/** Reads `look.txt`, which a pack need not have. */
export function readLook(pack: Pack, problems: Problems): Look {
  const file = pack.find('look.txt');
  const entry = file && readCatalog(file, LOOK, problems).at(0);
  return { ...USUAL, ...entry?.values };
}
