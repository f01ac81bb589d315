import type { Point } from '../../math/index.ts';
import { quote } from '../wording.ts';
import { readImage } from './image.ts';
import type { TileDetails, TiledMap, TiledObject, Tileset } from './model.ts';
import { isRecord, type Part } from './part.ts';
import { readProperties } from './properties.ts';

/** A tileset by itself. Each map or template that uses it numbers its tiles anew. */
export type TilesetContent = Omit<Tileset, 'firstGid'>;

export interface TilesetContext {
  readonly orientation: TiledMap['orientation'];
  readObject(part: Part): TiledObject;
}

/** Left to right, then top to bottom. */
const ALIGNMENTS = [
  ...['topleft', 'top', 'topright'],
  ...['left', 'center', 'right'],
  ...['bottomleft', 'bottom', 'bottomright'],
];

export function readTileset(unlabelled: Part, context: TilesetContext): TilesetContent {
  const name = unlabelled.text('name', '');
  const part = unlabelled.labelled(`tileset ${quote(name)}`);
  const offset = part.part('tileoffset');
  return {
    file: part.place.file,
    name,
    class: part.text('class', ''),
    properties: readProperties(part),
    tileWidth: part.whole('tilewidth', 0, 0),
    tileHeight: part.whole('tileheight', 0, 0),
    tileCount: part.optionalCount('tilecount'),
    columns: part.optionalCount('columns'),
    spacing: part.whole('spacing', 0, 0),
    margin: part.whole('margin', 0, 0),
    tileOffset: { x: offset?.number('x', 0) ?? 0, y: offset?.number('y', 0) ?? 0 },
    objectAnchor: readAnchor(part, context.orientation),
    renderSize: part.oneOf('tilerendersize', ['tile', 'grid']),
    fillMode: part.oneOf('fillmode', ['stretch', 'preserve-aspect-fit']),
    image: readImage(part),
    tiles: new Map(
      withTileList(part).each(
        'tiles',
        (tile) => [tile.whole('id', 0), readTile(tile, context)] as const,
      ),
    ),
  };
}

function readAnchor(tileset: Part, orientation: TiledMap['orientation']): Point {
  const alignment = tileset.oneOf('objectalignment', ['unspecified', ...ALIGNMENTS]);
  const usual = orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const index = ALIGNMENTS.indexOf(alignment === 'unspecified' ? usual : alignment);
  return { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 };
}

/** Before Tiled 1.2, JSON kept tiles in a record by id, and their properties in a second one. */
function withTileList(tileset: Part): Part {
  if (!isRecord(tileset.raw.tiles) && !tileset.has('tileproperties')) return tileset;
  const tiles = tileset.part('tiles');
  const properties = tileset.part('tileproperties');
  // An id such as "constructor" must not find what every object inherits.
  const holding = (id: string, record?: Part) =>
    record && Object.hasOwn(record.raw, id) ? record : undefined;
  const old = Object.keys({ ...tiles?.raw, ...properties?.raw }).map((id) => ({
    ...holding(id, tiles)?.part(id)?.raw,
    id,
    properties: holding(id, properties)?.raw[id],
  }));
  return tileset.adopt({ ...tileset.raw, tiles: old });
}

function readTile(tile: Part, context: TilesetContext): TileDetails {
  const image = readImage(tile);
  const region = {
    x: tile.whole('x', 0, 0),
    y: tile.whole('y', 0, 0),
    width: tile.whole('width', 0, image?.width ?? 0),
    height: tile.whole('height', 0, image?.height ?? 0),
  };
  return {
    class: tile.classOrType(),
    properties: readProperties(tile),
    image,
    region: Object.keys(region).some((key) => tile.has(key)) ? region : undefined,
    animation: tile.each('animation', (frame) => ({
      id: frame.whole('tileid', 0),
      duration: frame.whole('duration', 0),
    })),
    collision: tile.part('objectgroup')?.each('objects', context.readObject) ?? [],
  };
}
