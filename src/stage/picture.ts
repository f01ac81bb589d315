import type { Texture } from 'pixi.js';
import type { Box, Point } from '../math/index.ts';

/** One picture of an atlas. */
export interface Picture {
  readonly texture: Texture;
  /** What it covers of the world, measured from the point where it stands. */
  readonly box: Box;
  /** Where its pixels are. */
  readonly page: HTMLCanvasElement;
  readonly frame: Box;
  /** Its pixels are not smoothed when it is scaled. */
  readonly isCrisp: boolean;
  /** It is a pack's bitmap, whose size its maker has chosen to the pixel. */
  readonly isBitmap?: boolean;
  /** The picture that it has turned into after some time, if it is animated. */
  after?(seconds: number): Picture;
}

/** Draws a picture outside the stage, into a box of a plain canvas. */
export function drawPicture(
  context: CanvasRenderingContext2D,
  { page, frame, isCrisp }: Picture,
  { x, y, width, height }: Box,
): void {
  const { imageSmoothingEnabled } = context;
  context.imageSmoothingEnabled = !isCrisp;
  context.drawImage(page, frame.x, frame.y, frame.width, frame.height, x, y, width, height);
  context.imageSmoothingEnabled = imageSmoothingEnabled;
}

/** Draws a picture outside the stage, standing on a point of a plain canvas that is scaled to the world. */
export function standPicture(
  context: CanvasRenderingContext2D,
  picture: Picture,
  { x, y, scale: wanted = 1 }: Point & { readonly scale?: number },
): void {
  const { box } = picture;
  const scale = picture.isBitmap ? 1 : wanted;
  drawPicture(context, picture, {
    x: x + box.x * scale,
    y: y + box.y * scale,
    width: box.width * scale,
    height: box.height * scale,
  });
}
