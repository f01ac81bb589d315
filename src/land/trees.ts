/** The stems of the tree pictures that a pack needs for a `Countryside`. */
export type TreePicture =
  | 'tree'
  | 'tree-2'
  | 'oak'
  | 'poplar'
  | 'birch'
  | 'tree-autumn'
  | 'tree-fruit'
  | 'tree-blossom'
  | 'thicket'
  | 'pine'
  | 'pine-2'
  | 'pine-3'
  | 'larch';

/** How far each tree's drawing reaches above its foot and to either side, in tiles at scale 1. */
export const TREE_SIZES: Readonly<
  Record<TreePicture, { readonly height: number; readonly reach: number }>
> = {
  tree: { height: 1.6, reach: 0.8 },
  'tree-2': { height: 1.6, reach: 0.8 },
  oak: { height: 1.6, reach: 0.9 },
  poplar: { height: 1.9, reach: 0.65 },
  birch: { height: 1.7, reach: 0.65 },
  'tree-autumn': { height: 1.6, reach: 0.8 },
  'tree-fruit': { height: 1.6, reach: 0.8 },
  'tree-blossom': { height: 1.6, reach: 0.8 },
  thicket: { height: 0.95, reach: 0.85 },
  pine: { height: 1.75, reach: 0.65 },
  'pine-2': { height: 2, reach: 0.65 },
  'pine-3': { height: 1.5, reach: 0.7 },
  larch: { height: 1.75, reach: 0.65 },
};
