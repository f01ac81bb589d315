import { InputError, Problems } from '../../core/index.ts';
import { LIMIT } from '../limits.ts';
import type { PackFile } from '../pack.ts';
import { ChunkReader } from './chunk-reader.ts';
import { readLayers } from './layers.ts';
import { Library } from './library.ts';
import type { FileSource } from './links.ts';
import type { TiledMap } from './model.ts';
import { openDocument } from './open-document.ts';
import type { Part } from './part.ts';
import { readProperties } from './properties.ts';

/** The limits of `readTiledMap`. */
export interface TiledOptions {
  /** The most tiles across and down a finite map; 4,096 by default. */
  readonly mostSide?: number;
}

/**
 * Reads a Tiled map, as TMX or JSON, with the tilesets and templates that it finds in `files`.
 *
 * @throws {InputError} with all its faults, each with its line and any layer or object that has it.
 * @example
 * const map = await readTiledMap(pack.require('cave.tmx'), pack);
 * for (const layer of flattenLayers(map.layers)) {
 *   if (layer.kind !== 'tiles') continue;
 *   for (const { x, y, gid } of cellsOf(layer)) console.log(x, y, tileOf(map.tilesets, gid)?.class);
 * }
 */
export async function readTiledMap(
  file: PackFile,
  files: FileSource,
  { mostSide = LIMIT.mapSide }: TiledOptions = {},
): Promise<TiledMap> {
  const problems = new Problems();
  const root = openDocument(file, 'map', problems);
  const size = problems.attempt(() => readSize(root, mostSide));
  const header = readHeader(root);
  const library = new Library(files, header.orientation);
  const tilesets = root.each('tilesets', (tileset) => library.tileset(tileset));
  tilesets.sort((a, b) => a.firstGid - b.firstGid);

  // Without a size there is no telling what the cells should be.
  const chunks = size && new ChunkReader(size);
  const layers = readLayers(root, {
    chunksOf: (layer) => chunks?.reserve(layer) ?? [],
    readObject: (object) => library.object(object, tilesets),
  });
  await chunks?.fill();
  if (!size || problems.errors > 0) throw new InputError(problems.list);
  return { ...header, ...size, tilesets, layers };
}

function readSize(root: Part, mostSide: number) {
  const infinite = root.flag('infinite', false);
  const [width, height] = ['width', 'height'].map((key) => root.whole(key, infinite ? 0 : 1));
  if (!infinite && Math.max(width, height) > mostSide) {
    throw root.error(
      `the map is ${width} × ${height} tiles; the limit is ${mostSide} × ${mostSide}`,
    );
  }
  const [tileWidth, tileHeight] = ['tilewidth', 'tileheight'].map((key) => root.whole(key, 1));
  return { width, height, tileWidth, tileHeight, infinite };
}

function readHeader(root: Part) {
  const orientation = root.oneOf('orientation', [
    'orthogonal',
    'isometric',
    'staggered',
    'hexagonal',
    'oblique',
  ]);
  const stagger = {
    axis: root.oneOf('staggeraxis', ['y', 'x']),
    index: root.oneOf('staggerindex', ['odd', 'even']),
  };
  return {
    file: root.place.file,
    class: root.text('class', ''),
    properties: readProperties(root),
    orientation,
    renderOrder: root.oneOf('renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
    stagger: orientation === 'staggered' || orientation === 'hexagonal' ? stagger : undefined,
    hexSideLength: root.number('hexsidelength', 0),
    skew: { x: root.number('skewx', 0), y: root.number('skewy', 0) },
    parallaxOrigin: { x: root.number('parallaxoriginx', 0), y: root.number('parallaxoriginy', 0) },
    background: root.colour('backgroundcolor'),
  };
}
