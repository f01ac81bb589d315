import { type Box, widen } from 'gridwright/math';
import { standPicture } from 'gridwright/stage';
import { Sketch } from 'gridwright/ui';
import type { PackLevel } from '../../pack/read-pack.ts';
import { modesOf } from '../../rules/level.ts';
import type { Art } from '../art.ts';
import { type Land, paintGround, paintPlainly, placeScenery } from '../land/index.ts';
import type { Venue } from '../venue.ts';

const SIZE = { width: 448, height: 256 };
/** Of a huge map, only the part by its first lair is shown. */
const MOST_TILES_ACROSS = 72;
/** A wider area would take seconds to paint, for trees that are smaller than a pixel. */
const MOST_TILES_IN_DETAIL = 96;

/** A small picture of a level, from the same ground and scenery as its battle. */
export function MapPreview({ level, venue }: { level: PackLevel; venue: Venue }) {
  const { studio, landOf } = venue;
  async function paint(context: CanvasRenderingContext2D): Promise<void> {
    const { map } = level.data;
    const land = landOf(level, modesOf(map)[0], level.landscape);
    const across = Math.max(land.width, (land.height * SIZE.width) / SIZE.height, 18);
    const width = Math.min(across, MOST_TILES_ACROSS);
    const height = (width * SIZE.height) / SIZE.width;
    const [x, y] = across > MOST_TILES_ACROSS ? map.lairs[0] : [land.width / 2, land.height / 2];
    // A picture that cannot be drawn is reported when its level is opened.
    const scenery = await studio.sceneryOf(level.landscape).catch(() => new Map());
    paintMap(context, land, scenery, { x: x - width / 2, y: y - height / 2, width, height });
  }
  return <Sketch {...SIZE} inputs={[level, venue]} paint={paint} />;
}

/** Fills a canvas with an area of the land, and leaves it scaled to tiles. */
export function paintMap(
  context: CanvasRenderingContext2D,
  land: Land,
  scenery: Art['scenery'],
  area: Box,
): void {
  const scale = context.canvas.width / area.width;
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  if (land.tiles) land.tiles.ground.paint(context, area);
  else if (area.width > MOST_TILES_IN_DETAIL) {
    paintPlainly(context, land);
    return;
  } else paintGround(context, land, area);
  for (const prop of placeScenery(land, widen(area, 3)).sort((a, b) => a.y - b.y)) {
    const picture = scenery.get(prop.picture);
    if (picture) standPicture(context, picture, prop);
  }
}
