import type { Prop as LandProp } from 'gridwright/land';

export interface Prop<Picture extends string = string> extends LandProp<Picture> {
  /**
   * `solid` may hide a tile where something walks or is built, and `deep` never does.
   * A `trifle` lies on grass and gives way to a tower.
   */
  readonly kind: 'solid' | 'deep' | 'trifle';
}

export const NO_TINT = 0xffffff;
