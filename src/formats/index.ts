export type { Casting } from './art/casting.ts';
export type { Facing, FigureAction, FigureHeading } from './art/clips.ts';
export { findPicture, type PictureFile, pictureNamesIn } from './art/find-picture.ts';
export { BadValue } from './catalog/bad-value.ts';
export { type Field, field, type RepeatedField } from './catalog/field.ts';
export type { NumberRange } from './catalog/parse-number.ts';
export { type CatalogEntry, readCatalog } from './catalog/read-catalog.ts';
export type { CatalogSchema, ValuesOf } from './catalog/schema.ts';
export { decodeText } from './decode-text.ts';
export { foldName } from './fold-name.ts';
export { readReplayLink, writeReplayLink } from './link/replay-link.ts';
export type { Tune } from './mml-tune.ts';
export { Pack, type PackFile, type PackFiles } from './pack.ts';
export { type PictureLegend, readPictureMap } from './picture-map.ts';
export type { SheetFrame, SheetSlice, SheetTag } from './sheet/model.ts';
export { readSheet } from './sheet/read-sheet.ts';
export type { SpriteSheet } from './sheet/sprite-sheet.ts';
export { readSounds, type Sound, type Sounds } from './sounds.ts';
export { suggest } from './suggest.ts';
export { readTable, type TableRow } from './table.ts';
export type { TableSchema } from './table-schema.ts';
export { readTextMap, type TextMapOptions, type TextMapRow } from './text-map.ts';
export { readTheme, type Theme, themeOf, themeSchema } from './theme/read-theme.ts';
export { areaOf } from './tiled/area-of.ts';
export { cellsOf } from './tiled/cells-of.ts';
export { editCells, editLayers, isCalled } from './tiled/edit-layers.ts';
export { flattenLayers } from './tiled/flatten-layers.ts';
export type { FileSource } from './tiled/links.ts';
export type {
  GroupLayer,
  ImageLayer,
  Layer,
  ObjectLayer,
  PlacedTile,
  TiledMap,
  TiledObject,
  TileLayer,
  Tileset,
} from './tiled/model.ts';
export { readTiledMap, type TiledOptions } from './tiled/read-tiled-map.ts';
export { tileOf } from './tiled/tile-of.ts';
export { checkDrawable, type TiledLevel } from './tiled/tiled-level.ts';
export { Tiling } from './tiled/tiling.ts';
export { alternatives, quote, unknownWord } from './wording.ts';
export type { Language, Phrasebook, Phrases, Words } from './words/phrasebook.ts';
export { keyFor, readWords, type Subjects, termSchema } from './words/read-words.ts';
