import { type Box, widen } from 'gridwright/math';
import { standPicture } from 'gridwright/stage';
import type { Art } from '../art.ts';
import { type Land, paintGround, paintPlainly, placeScenery } from '../land/index.ts';

/** A wider area would take seconds to paint, for trees that are smaller than a pixel. */
const MOST_TILES_IN_DETAIL = 96;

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
