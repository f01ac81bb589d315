import { InputError } from '../core/index.ts';
import type { Pack, SpriteSheet } from '../formats/index.ts';

/** Frames this small are pixel art, which smoothing would only blur. */
const LARGEST_PIXEL_ART = 64;

/** A sprite sheet with its picture decoded. */
export class SheetImage {
  readonly sheet: SpriteSheet;
  readonly #image: ImageBitmap;

  /** Nothing if the pack lacks the picture. Throws `InputError` if it cannot be decoded. */
  static async load(sheet: SpriteSheet, pack: Pack): Promise<SheetImage | undefined> {
    const file = sheet.pictureIn(pack);
    if (!file) return undefined;
    try {
      return new SheetImage(sheet, await createImageBitmap(new Blob([file.bytes.slice()])));
    } catch {
      throw InputError.at({ file: file.path }, 'this browser cannot draw the picture');
    }
  }

  private constructor(sheet: SpriteSheet, image: ImageBitmap) {
    this.sheet = sheet;
    this.#image = image;
  }

  /** Draws a frame upright and untrimmed, one unit a pixel, with its top left corner at (0, 0). */
  draw(context: CanvasRenderingContext2D, frame: number): void {
    const { source, offset, size, isRotated } = this.sheet.frames[frame];
    const { x, y, width, height } = source;
    context.save();
    context.imageSmoothingEnabled = size.height > LARGEST_PIXEL_ART;
    context.imageSmoothingQuality = 'high';
    context.translate(offset.x, offset.y);
    if (isRotated) context.transform(0, -1, 1, 0, 0, width);
    context.drawImage(this.#image, x, y, width, height, 0, 0, width, height);
    context.restore();
  }
}
