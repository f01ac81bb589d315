import type { PlacedTile, TileDetails, Tileset } from './model.ts';
import { NO_PROPERTIES } from './properties.ts';

export const MOST_GID = 0xffff_ffff;

const FLIP_X = 0x8000_0000;
const FLIP_Y = 0x4000_0000;
const FLIP_DIAGONAL = 0x2000_0000;
const TURN_120 = 0x1000_0000;
const TILE_BITS = 0x0fff_ffff;

const PLAIN: TileDetails = { class: '', properties: NO_PROPERTIES, animation: [], collision: [] };

/** The tile that a gid stands for, or `undefined` for an empty cell or one that no tileset has. */
export function tileOf(tilesets: readonly Tileset[], gid: number): PlacedTile | undefined {
  const index = gid & TILE_BITS;
  const tileset = tilesets.findLast(({ firstGid }) => firstGid <= index);
  if (!tileset) return undefined;
  const id = index - tileset.firstGid;
  // A collection keeps its ids when tiles are removed, so they may run past its count.
  const details = tileset.tiles.get(id);
  if (!details && id >= (tileset.tileCount ?? Infinity)) return undefined;
  return {
    ...(details ?? PLAIN),
    tileset,
    id,
    flipX: (gid & FLIP_X) !== 0,
    flipY: (gid & FLIP_Y) !== 0,
    flipDiagonal: (gid & FLIP_DIAGONAL) !== 0,
    turn120: (gid & TURN_120) !== 0,
  };
}
