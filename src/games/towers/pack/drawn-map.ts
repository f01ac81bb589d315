import type { FilePlace } from 'gridwright/core';
import type { LevelMap, Tile } from '../rules/level.ts';
import type { LevelTiles } from './tiled-modes.ts';

/** A map, and the way back from its lairs to the file that a designer drew it in. */
export interface DrawnMap {
  readonly map: LevelMap;
  /** If the pack's ground is drawn from its maps' tiles. */
  readonly tiles?: LevelTiles;
  placeOfLair(tile: Tile): FilePlace;
}
