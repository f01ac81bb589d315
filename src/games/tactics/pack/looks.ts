/** The kinds of ground that the shipped art set can draw. */
export const LOOKS = [
  'grass',
  'road',
  'forest',
  'hill',
  'rock',
  'water',
  'ford',
  'bridge',
  'wall',
  'cracked-wall',
  'rubble',
  'floor',
  'carpet',
  'pillar',
  'shelves',
  'house',
  'fort',
  'brambles',
  'marsh',
  'wheat',
  'fence',
  'crates',
] as const;

export type Look = (typeof LOOKS)[number];
