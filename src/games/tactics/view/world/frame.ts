import type { Box } from 'gridwright/math';
import type { SpriteLayer } from 'gridwright/stage';
import type { Battle } from '../../rules/battle.ts';
import type { Art } from '../art.ts';

export interface Layers {
  /** On the ground. */
  readonly flat: SpriteLayer;
  /** In the order of their feet. */
  readonly standing: SpriteLayer;
  readonly above: SpriteLayer;
}

/** What each part of the world needs to draw itself once. */
export interface Frame extends Layers {
  readonly battle: Battle;
  readonly art: Art;
  readonly view: Box;
  /** Seconds since the world was opened. It stands still if the player wants less motion. */
  readonly clock: number;
}

/** How far down its tile a unit stands. */
export const FOOT = 0.76;
