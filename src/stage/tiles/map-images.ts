import { InputError, Problems } from '../../core/index.ts';
import type { FileSource, PackFile, TiledMap, Tileset } from '../../formats/index.ts';
import type { TiledImage } from '../../formats/internal.ts';
import { channelsOf, findImages, type ImageFile, LIMIT, MIB } from '../../formats/internal.ts';
import type { Box } from '../../math/index.ts';
import { createCanvas } from '../canvas.ts';

const BYTES_PER_PIXEL = 4;

/** A part of an image. */
export interface Clip extends Box {
  readonly image: TiledImage;
}

/** The images of some maps, ready to be drawn. */
export class MapImages {
  readonly #elements: ReadonlyMap<TiledImage, HTMLImageElement>;
  readonly #files: ReadonlySet<Uint8Array>;
  readonly #cutOuts = new Map<string, HTMLCanvasElement>();

  /** @throws {InputError} that names each image that is missing or cannot be drawn. */
  static async load(maps: readonly TiledMap[], files: FileSource): Promise<MapImages> {
    const problems = new Problems();
    const byBytes = new Map<Uint8Array, Promise<HTMLImageElement | undefined>>();
    const elements = new Map<TiledImage, HTMLImageElement>();
    const found = maps.flatMap((map) => [...findImages(map, files, problems)]);
    await Promise.all(
      found.map(async ([image, file]) => {
        const coming =
          byBytes.get(file.bytes) ?? open(image, file).catch((error) => problems.keep(error));
        byBytes.set(file.bytes, coming);
        const element = await coming;
        if (element) elements.set(image, element);
      }),
    );
    problems.throwIfErrors();
    return new MapImages(elements, new Set(byBytes.keys()));
  }

  private constructor(
    elements: ReadonlyMap<TiledImage, HTMLImageElement>,
    files: ReadonlySet<Uint8Array>,
  ) {
    this.#elements = elements;
    this.#files = files;
  }

  /** Whether a file is one of the images. */
  has({ bytes }: PackFile): boolean {
    return this.#files.has(bytes);
  }

  /** @internal */
  whole(image: TiledImage): Clip {
    const { naturalWidth: width, naturalHeight: height } = this.#elementOf(image);
    return { image, x: 0, y: 0, width, height };
  }

  /** @internal Where a tile's pixels are. As in Tiled, the image itself says how many columns it has. */
  clipOf(tileset: Tileset, id: number): Clip | undefined {
    const details = tileset.tiles.get(id);
    if (details?.image) {
      const whole = this.whole(details.image);
      const { x, y, width, height } = details.region ?? whole;
      const part = (size: number, room: number) => Math.min(size || room, room);
      return solid({
        ...whole,
        x,
        y,
        width: part(width, whole.width - x),
        height: part(height, whole.height - y),
      });
    }
    if (!tileset.image) return undefined;
    const { image, tileWidth: width, tileHeight: height, margin, spacing } = tileset;
    const whole = this.whole(image);
    const columns = Math.floor((whole.width - margin + spacing) / (width + spacing));
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return y + height <= whole.height ? solid({ image, x, y, width, height }) : undefined;
  }

  /** @internal A clip on a canvas of its own, so that no neighbour in the tileset can bleed into it. */
  cutOut({ image, x, y, width, height }: Clip, tint?: string): HTMLCanvasElement {
    const element = this.#elementOf(image);
    const key = [element.src, x, y, width, height, image.transparent, tint].join();
    const known = this.#cutOuts.get(key);
    if (known) return known;

    const context = createCanvas(width, height, { willReadFrequently: true });
    context.drawImage(element, -x, -y, element.naturalWidth, element.naturalHeight);
    if (image.transparent || tint) recolour(context, image.transparent, tint);
    this.#cutOuts.set(key, context.canvas);
    return context.canvas;
  }

  #elementOf(image: TiledImage): HTMLImageElement {
    const element = this.#elements.get(image);
    if (!element) throw new Error(`The images of ${image.place.file} were not loaded.`);
    return element;
  }
}

const solid = (clip: Clip) => (clip.width > 0 && clip.height > 0 ? clip : undefined);

/** An element that has loaded knows its size, and takes the memory for it only when it is drawn. */
async function open({ place }: TiledImage, { name, bytes, type }: ImageFile) {
  const element = new Image();
  element.src = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  await new Promise((settle) => Object.assign(element, { onload: settle, onerror: settle }));
  URL.revokeObjectURL(element.src);

  const size = element.naturalWidth * element.naturalHeight * BYTES_PER_PIXEL;
  if (size === 0) throw InputError.at(place, `this browser cannot draw ${name}; save it again`);
  if (size <= LIMIT.unpackedBytes) return element;
  throw InputError.at(
    place,
    `${name} unpacks to more than the limit of ${LIMIT.unpackedBytes / MIB} MiB`,
  );
}

function recolour(context: CanvasRenderingContext2D, transparent?: string, tint = '#ffffff'): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  const [, red, green, blue] = transparent ? channelsOf(transparent) : [];
  const [alpha, ...colour] = channelsOf(tint);
  const factors = [...colour, alpha].map((channel) => channel / 255);
  for (let at = 0; at < data.length; at += BYTES_PER_PIXEL) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
    for (let channel = 0; channel < BYTES_PER_PIXEL; channel++)
      data[at + channel] *= factors[channel];
  }
  context.putImageData(pixels, 0, 0);
}
