import type { Look } from '../../pack/looks.ts';

const anyOf = (...looks: Look[]) => {
  const members = new Set<Look | undefined>(looks);
  return (look: Look | undefined) => members.has(look);
};

export const isWet = anyOf('water', 'ford', 'bridge');
export const isWall = anyOf('wall', 'cracked-wall');
export const isPaved = anyOf('floor', 'carpet', 'pillar', 'shelves');
/** These have no ground of their own, and take that of their neighbours. */
export const isLoose = anyOf('crates', 'rubble');
/** These fill their tiles, so no grid line borders them. */
export const isSolid = anyOf('rock', 'water', 'wall', 'cracked-wall', 'house');

export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
