import { InputError } from '../core/index.ts';
import { type Pack, type PackFile, themeOf } from '../formats/index.ts';
import { SpriteSheet } from '../formats/internal.ts';
import { createCanvas } from './canvas.ts';

/** Frames this small are pixel art, which smoothing would only blur. */
const LARGEST_PIXEL_ART = 64;

/** A sprite sheet with its picture decoded. A plain bitmap is a sheet of one frame. */
export class SheetImage {
  readonly sheet: SpriteSheet;
  readonly isCrisp: boolean;
  /** If its pack says so. */
  readonly pixelsPerTile: number | undefined;
  readonly #image: ImageBitmap;

  /** Nothing if the pack lacks the picture. Throws `InputError` if it cannot be decoded. */
  static async load(sheet: SpriteSheet, pack: Pack): Promise<SheetImage | undefined> {
    const file = sheet.pictureIn(pack);
    return file && new SheetImage(sheet, await decode(file), pack);
  }

  /** Throws `InputError` if it cannot be decoded. */
  static async ofBitmap(file: PackFile, pack: Pack): Promise<SheetImage> {
    const image = await decode(file);
    const size = { width: image.width, height: image.height };
    const offset = { x: 0, y: 0 };
    const frame = {
      source: { ...offset, ...size },
      isRotated: false,
      offset,
      size,
      milliseconds: 1,
    };
    const contents = { frames: [frame], frameNames: [''], tags: [], slices: [], image: '' };
    return new SheetImage(new SpriteSheet(file.path, contents), image, pack);
  }

  private constructor(sheet: SpriteSheet, image: ImageBitmap, pack: Pack) {
    const { smoothing, pixelsPerTile } = themeOf(pack);
    const isSmall = sheet.frames[0].size.height <= LARGEST_PIXEL_ART;
    this.sheet = sheet;
    this.isCrisp = !smoothing || (isSmall && pixelsPerTile === undefined);
    this.pixelsPerTile = pixelsPerTile;
    this.#image = image;
  }

  /** Draws a frame upright and untrimmed, one unit a pixel, with its top left corner at (0, 0). */
  draw(context: CanvasRenderingContext2D, frame: number): void {
    const { source, offset, isRotated } = this.sheet.frames[frame];
    const { x, y, width, height } = source;
    context.save();
    context.imageSmoothingEnabled = !this.isCrisp;
    context.imageSmoothingQuality = 'high';
    context.translate(offset.x, offset.y);
    if (isRotated) context.transform(0, -1, 1, 0, 0, width);
    context.drawImage(this.#image, x, y, width, height, 0, 0, width, height);
    context.restore();
  }

  /** Its first frame at rest, as the address of an image. */
  url(): string {
    const frame = this.sheet.frameAt(this.sheet.tag(['idle']), 0);
    const { width, height } = this.sheet.frames[frame].size;
    const context = createCanvas(width, height);
    this.draw(context, frame);
    return context.canvas.toDataURL();
  }
}

async function decode({ path, bytes }: PackFile): Promise<ImageBitmap> {
  try {
    return await createImageBitmap(new Blob([bytes.slice()]));
  } catch {
    throw InputError.at({ file: path }, 'this browser cannot draw the picture');
  }
}
