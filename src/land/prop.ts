/** A standing thing. */
export interface Prop<Picture extends string = string> {
  /** The stem of an SVG in the pack's `art` folder. */
  readonly picture: Picture;
  /** The foot, which is the SVG's origin. */
  readonly x: number;
  readonly y: number;
  /** At 1, a tile is 80 units of the SVG. */
  readonly scale: number;
  readonly flip: boolean;
  /** A 0xRRGGBB multiplier. */
  readonly tint: number;
}
