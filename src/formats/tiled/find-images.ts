import { InputError, type Problems } from '../../core/index.ts';
import { quote } from '../wording.ts';
import { embeddedBytes } from './embedded-bytes.ts';
import { flattenLayers } from './flatten-layers.ts';
import type { FileSource } from './links.ts';
import type { TiledImage, TiledMap } from './model.ts';

export interface ImageFile {
  /** For messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** As in `image/png`. */
  readonly type: string;
}

const EMBEDDED = /^data:[^,]*;base64,/;

/** How the kinds of image that browsers draw begin. */
const SIGNATURES = Object.entries({
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/bmp': /^BM/,
  'image/svg+xml': /^(?:\xef\xbb\xbf)?\s*</,
});

/** The files of a map's tilesets and image layers. Those that are missing or no images are reported. */
export function findImages(
  map: TiledMap,
  files: FileSource,
  problems: Problems,
): Map<TiledImage, ImageFile> {
  const found = new Map<TiledImage, ImageFile>();
  for (const image of imagesOf(map)) {
    const file = problems.attempt(() => open(image, files));
    if (file) found.set(image, file);
  }
  return found;
}

function imagesOf(map: TiledMap): TiledImage[] {
  const layers = flattenLayers(map.layers);
  // A template may bring a tileset that the map itself does not list.
  const borrowed = layers
    .flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []))
    .flatMap(({ shape }) => (shape.kind === 'tile' ? shape.tile.tileset : []));
  const tilesets = [...new Set([...map.tilesets, ...borrowed])];
  return [
    ...tilesets.flatMap((tileset) => [tileset, ...tileset.tiles.values()]),
    ...layers.filter((layer) => layer.kind === 'image'),
  ].flatMap(({ image }) => image ?? []);
}

function open({ source, place }: TiledImage, files: FileSource): ImageFile {
  const prefix = EMBEDDED.exec(source)?.[0];
  const name = prefix ? 'the embedded image' : `the image ${quote(source)}`;
  const bytes = prefix
    ? (embeddedBytes(source.slice(prefix.length)) ?? new Uint8Array())
    : files.resolve(place.file, source)?.bytes;
  if (!bytes)
    throw InputError.at(place, `${name} is not in the pack; put it inside the pack's folder`);

  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const [type] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (!type)
    throw InputError.at(place, `${name} is no PNG, JPEG, GIF, WebP, BMP or SVG; save it as a PNG`);
  return { name, bytes, type };
}
