import type { FilePlace } from '../../core/index.ts';
import type { Box, Point } from '../../math/index.ts';

/** A map as Tiled saves it, the same from TMX and from JSON. Positions are in pixels. */
export interface TiledMap extends Classed {
  readonly file: string;
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal' | 'oblique';
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** In tiles, as declared. The tiles of an infinite map may lie anywhere. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  /** Of a staggered or hexagonal map: which rows or columns are shifted. */
  readonly stagger?: { readonly axis: 'x' | 'y'; readonly index: 'odd' | 'even' };
  readonly hexSideLength: number;
  /** Of an oblique map: how far each row is shifted across, and each column down. */
  readonly skew: Point;
  readonly parallaxOrigin: Point;
  /** Colours are `#rrggbb` or `#aarrggbb`. */
  readonly background?: string;
  /** In rising order of `firstGid`. */
  readonly tilesets: readonly Tileset[];
  /** From the bottom up. */
  readonly layers: readonly Layer[];
}

export interface Classed {
  /** Called `type` in some versions of Tiled. Empty if there is none. */
  readonly class: string;
  readonly properties: Properties;
}

export type Properties = ReadonlyMap<string, PropertyValue>;

/** Colours and files are strings, objects are their ids, and a class is its members. */
export type PropertyValue = string | number | boolean | Properties | readonly PropertyValue[];

/** Any layer of a Tiled map. */
export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

export const BLEND_MODES = [
  'normal',
  'add',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
] as const;

export interface LayerBase extends Classed {
  readonly name: string;
  readonly place: FilePlace;
  readonly visible: boolean;
  readonly opacity: number;
  readonly offset: Point;
  readonly parallax: Point;
  readonly tint?: string;
  readonly blend: (typeof BLEND_MODES)[number];
}

/** A Tiled layer of cells. */
export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  /** A finite map's layer is a single chunk. */
  readonly chunks: readonly Chunk[];
}

/** A rectangle of cells, measured in tiles. */
export interface Chunk extends Readonly<Box> {
  /** Row by row, with their flag bits; 0 is an empty cell. `tileOf` tells what one means. */
  readonly gids: Uint32Array;
}

/** A Tiled layer of shapes, points, texts and loose tiles. */
export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly drawOrder: 'topdown' | 'index';
  readonly objects: readonly TiledObject[];
}

/** A Tiled layer of one picture. */
export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly image?: TiledImage;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** A Tiled layer of layers. `flattenLayers` does away with them. */
export interface GroupLayer extends LayerBase {
  readonly kind: 'group';
  readonly layers: readonly Layer[];
}

export interface TiledImage {
  /** A path from the file of its map or tileset, or a `data:` URL if the image is embedded. */
  readonly source: string;
  /** Where it is named. */
  readonly place: FilePlace;
  readonly width?: number;
  readonly height?: number;
  /** The colour that stands for no colour. */
  readonly transparent?: string;
}

/** An object, with all that it takes from its template and its tile. */
export interface TiledObject extends Classed, Readonly<Box> {
  /** 0 in the oldest maps, which have no ids. */
  readonly id: number;
  readonly name: string;
  readonly place: FilePlace;
  /** Degrees clockwise about (x, y). */
  readonly rotation: number;
  readonly opacity: number;
  readonly visible: boolean;
  readonly shape: Shape;
}

export type Shape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly kind: 'tile'; readonly tile: PlacedTile }
  | TextShape;

export interface TextShape {
  readonly kind: 'text';
  readonly text: string;
  readonly fontFamily: string;
  readonly pixelSize: number;
  readonly colour: string;
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly horizontalAlign: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** The tiles that a Tiled map may place, from one image or from many. */
export interface Tileset extends Classed {
  /** The file that defines it: the map's, if it is embedded. */
  readonly file: string;
  readonly firstGid: number;
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The oldest tilesets leave these two to be worked out from the image. */
  readonly tileCount?: number;
  readonly columns?: number;
  readonly spacing: number;
  readonly margin: number;
  readonly tileOffset: Point;
  /** Where (x, y) lies in a tile object, as fractions of its size from the top left. */
  readonly objectAnchor: Point;
  /** Whether a tile layer draws each tile at its own size, or at that of the map's cells. */
  readonly renderSize: 'tile' | 'grid';
  /** How a tile fills a box of another shape. */
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  /** A collection has none: each of its tiles has an image. */
  readonly image?: TiledImage;
  /** By id, the tiles of which the tileset has something to say. */
  readonly tiles: ReadonlyMap<number, TileDetails>;
}

export interface TileDetails extends Classed {
  readonly image?: TiledImage;
  /** The part of `image` that the tile shows, if not all. */
  readonly region?: Box;
  /** Durations are in milliseconds. */
  readonly animation: readonly { readonly id: number; readonly duration: number }[];
  readonly collision: readonly TiledObject[];
}

/** What a gid means: a tile, and how it is turned. */
export interface PlacedTile extends TileDetails {
  readonly tileset: Tileset;
  readonly id: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** On a hexagonal map, a turn of 60°. */
  readonly flipDiagonal: boolean;
  /** On a hexagonal map, a turn of 120°. */
  readonly turn120: boolean;
}
