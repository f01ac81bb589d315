import type { Box } from 'gridwright/math';
import type { SpriteBatch } from 'gridwright/stage';
import type { Battle } from '../../rules/battle.ts';
import type { Art } from '../art.ts';

/** From the ground up. */
export interface Layers {
  /** Scorch marks, range rings, the way and the cursor. */
  readonly flat: SpriteBatch;
  /** Enemies, towers and trees, from back to front. */
  readonly standing: SpriteBatch;
  /** Health bars, then shots, then effects. */
  readonly above: SpriteBatch;
}

/** All that drawing one frame needs. */
export interface Frame extends Layers {
  readonly battle: Battle;
  readonly art: Art;
  /** What is on screen, and a margin for things that stand just outside it. */
  readonly view: Box;
  /** How far the picture is from the tick before to this one. */
  readonly fraction: number;
  /** The battle's time in seconds, which stands still in a pause. */
  readonly time: number;
  /** Real time, which does not: since the last frame, and in all. */
  readonly seconds: number;
  readonly clock: number;
  readonly showsReloading: boolean;
  /** The player has asked for less motion. */
  readonly isCalm: boolean;
}
