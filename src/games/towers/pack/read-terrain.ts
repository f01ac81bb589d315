import type { Problems } from 'gridwright/core';
import { field, type Pack, readCatalog } from 'gridwright/formats';

const GROUND = ['grass', 'road', 'tree', 'pine', 'rock', 'water'] as const;
export type Ground = (typeof GROUND)[number];

/** The ground that each class of tile is to the rules, by folded name. */
export interface TileClasses {
  readonly grounds: ReadonlyMap<string, Ground>;
  /** False if `terrain.txt` has an error, so that no map is blamed for a class that it lacks. */
  readonly isComplete: boolean;
}

export const TERRAIN = {
  kind: 'terrain',
  most: 1000,
  properties: { 'acts-like': field.oneOf(GROUND, 'a kind of ground') },
};

/** Reads `terrain.txt`, in which a pack may add classes of tile to the usual ones. */
export function readTerrain(pack: Pack, problems: Problems): TileClasses {
  const { errors } = problems;
  const grounds = new Map<string, Ground>(GROUND.map((ground) => [ground, ground]));
  const file = problems.attempt(() => pack.find('terrain.txt'));
  for (const entry of file ? readCatalog(file, TERRAIN, problems) : []) {
    if (entry.isSound) grounds.set(entry.key, entry.values['acts-like']);
  }
  return { grounds, isComplete: problems.errors === errors };
}
