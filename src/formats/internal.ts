// For the layers above. No subpath exports these, so they may change.

export { adviseOnArt } from './art/check-art.ts';
export { Clips } from './art/clips.ts';
export { type Cue, type Cued, findCue } from './art/cue.ts';
export { BITMAP_ENDINGS } from './art/find-picture.ts';
export type { Glyph } from './art/glyphs.ts';
export { isPackFile, mayHoldPackFiles } from './is-pack-file.ts';
export { LIMIT, MIB, PACK_TOO_LARGE } from './limits.ts';
export { isReplayLink } from './link/find-data.ts';
export { type Manifest, readManifest } from './manifest.ts';
export type { Instrument, Note } from './mml-tune.ts';
export { parseJson } from './parse-json.ts';
export { readScript } from './script.ts';
export { SpriteSheet } from './sheet/sprite-sheet.ts';
export type { SoundLayer } from './sounds-layer.ts';
export type { Font, StockFont } from './theme/fonts.ts';
export { findImages, type ImageFile } from './tiled/find-images.ts';
export { channelsOf } from './tiled/flatten-layers.ts';
export { boxAround } from './tiled/geometry.ts';
export type { ImageLayer, TextShape, TiledImage } from './tiled/model.ts';
export {
  boundsOf,
  cellOf,
  classAt,
  MAP_ENDINGS,
  type MapPlan,
  MOST_CLASSES,
  middleOf,
  type Thing,
  thingsOf,
} from './tiled/plan.ts';
export { type PlanLegend, planSchemaOf } from './tiled/plan-legend.ts';
export { mapFilesIn, readPlans, rowsOf } from './tiled/read-plan.ts';
export { type Dial, isNumber, numberIn, stopsOf, Tuning, type Turns } from './tuning/index.ts';
export { MESSAGES } from './words/messages/index.ts';
export { type Phrases, withShared } from './words/phrasebook.ts';
export { spellOut } from './words/spell-out.ts';
export { unzip } from './zip/unzip.ts';
