import { TREE_SIZES } from 'gridwright/land';

export const ROCKS = ['rock', 'rock-2', 'rock-3'] as const;
export const TRIFLES = ['bush', 'flowers', 'mushrooms', 'stump', 'tussock', 'sheep'] as const;
const TREES = Object.keys(TREE_SIZES) as (keyof typeof TREE_SIZES)[];

/** The parts that scenery plays, each named after the picture that plays it in a meadow. */
export const ROLES = [
  ...TREES,
  ...ROCKS,
  ...TRIFLES,
  'crag',
  'reeds',
  'boat',
  'ducks',
  'lair',
  'castle',
] as const;

export type Role = (typeof ROLES)[number];
