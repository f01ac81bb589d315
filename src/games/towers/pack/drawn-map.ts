import type { Place } from 'gridwright/core';
import type { LevelMap, Tile } from '../rules/level.ts';

/** A map, and the way back from its lairs to the file that a designer drew it in. */
export interface DrawnMap {
  readonly map: LevelMap;
  placeOfLair(tile: Tile): Place;
}
