import { TREE_SIZES } from 'gridwright/land';

export const ROCKS = ['rock', 'rock-2', 'rock-3'] as const;
export const TRIFLES = ['bush', 'flowers', 'mushrooms', 'stump', 'tussock', 'sheep'] as const;

/** Every picture that `placeScenery` may name. */
export const SCENERY_PICTURES: readonly string[] = [
  ...Object.keys(TREE_SIZES),
  ...ROCKS,
  ...TRIFLES,
  'crag',
  'reeds',
  'boat',
  'ducks',
  'lair',
  'castle',
];
