import { widen } from 'gridwright/math';
import { standPicture } from 'gridwright/stage';
import { Sketch } from 'gridwright/ui';
import type { LevelMap, Mode } from '../../rules/level.ts';
import type { Art } from '../art.ts';
import { Land, paintGround, placeScenery } from '../land/index.ts';

const SIZE = { width: 560, height: 320 };
/** Of a huge map, only the part by its first lair is shown. */
const MOST_TILES_ACROSS = 48;

/** A small picture of a map, from the same ground and scenery as its battle. */
export function MapPreview({ map, mode, art }: { map: LevelMap; mode: Mode; art: Art }) {
  const paint = (context: CanvasRenderingContext2D) => paintMap(context, map, mode, art);
  return <Sketch {...SIZE} inputs={[map, mode, art]} paint={paint} />;
}

function paintMap(context: CanvasRenderingContext2D, map: LevelMap, mode: Mode, art: Art): void {
  const land = new Land(map, mode);
  const across = Math.max(land.width, (land.height * SIZE.width) / SIZE.height, 18);
  const scale = SIZE.width / Math.min(across, MOST_TILES_ACROSS);
  const [width, height] = [SIZE.width / scale, SIZE.height / scale];
  const [x, y] = across > MOST_TILES_ACROSS ? map.lairs[0] : [land.width / 2, land.height / 2];
  const area = { x: x - width / 2, y: y - height / 2, width, height };

  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  paintGround(context, land, area);
  for (const prop of placeScenery(land, widen(area, 3)).sort((a, b) => a.y - b.y)) {
    const picture = art.scenery.get(prop.picture);
    if (picture) standPicture(context, picture, prop);
  }
}
