import type { FilePlace } from 'gridwright/core';
import type { SpriteSheet, TiledLevel } from 'gridwright/formats';
import type { Placement } from '../rules/level.ts';
import type { Ground } from './ground.ts';

/** A map as a designer drew it. */
export interface DrawnMap extends Ground {
  /** A sheet whose tags are the terrains. Without one, the shipped art set draws them. */
  readonly palette?: SpriteSheet;
  /** Of a Tiled map: all of it that is scenery. */
  readonly tiles?: TiledLevel;
  readonly placements: readonly Placed[];
}

/** A placement, and where it is written. */
export interface Placed {
  readonly placement: Placement;
  readonly place: FilePlace;
  /** In a Tiled map, the id of its object. */
  readonly object?: number;
}
