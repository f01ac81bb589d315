/** How far each tree's drawing reaches above its foot and to either side, in tiles at scale 1. */
export const TREE_SIZES = {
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
} as const;

export type TreePicture = keyof typeof TREE_SIZES;
