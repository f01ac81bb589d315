import type { Cell } from 'gridwright/grid';

/** More than a unit with a usual move can reach. */
const MOST_TILES = 120;

/** All of some tiles, or an even share of them that starts with the first, if a pack lets units range very far. */
export function sampleOf(tiles: readonly Cell[], most = MOST_TILES): readonly Cell[] {
  if (tiles.length <= most) return tiles;
  return Array.from({ length: most }, (_, at) => tiles[Math.floor((at * tiles.length) / most)]);
}
