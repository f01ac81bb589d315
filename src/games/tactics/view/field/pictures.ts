import { TREE_SIZES } from 'gridwright/land';

export const HOUSES = ['house', 'house-2', 'house-3'];
export const CRAGS = ['crag', 'crag-2'];
export const SHELVES = ['shelves', 'shelves-2'];
export const CRATES = ['crates', 'crates-2'];
export const BRAMBLES = ['brambles', 'brambles-2'];

/** Nothing blossoms in late summer. */
export const OUT_OF_SEASON: Readonly<Record<string, string>> = { 'tree-blossom': 'tree-fruit' };

/** The stem of every picture that a field's scenery may name. */
export const SCENERY_PICTURES: readonly string[] = [
  ...Object.keys(TREE_SIZES).filter((tree) => !(tree in OUT_OF_SEASON)),
  ...HOUSES,
  ...CRAGS,
  ...SHELVES,
  ...CRATES,
  ...BRAMBLES,
  'sapling',
  'sapling-gold',
  'sapling-pine',
  'pillar',
  'fort-back',
  'fort-front',
  'reeds',
];
