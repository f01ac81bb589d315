export interface Prop {
  /** The stem of an SVG in the pack's `art` folder. */
  readonly picture: string;
  /** The foot, which is the SVG's origin. */
  readonly x: number;
  readonly y: number;
  /** At 1, a tile is 80 units of the SVG. */
  readonly scale: number;
  readonly flip: boolean;
  /** A 0xRRGGBB multiplier. */
  readonly tint: number;
  /**
   * `solid` may hide a tile where something walks or is built, and `deep` never does.
   * A `trifle` lies on grass and gives way to a tower.
   */
  readonly kind: 'solid' | 'deep' | 'trifle';
}

export const NO_TINT = 0xffffff;
