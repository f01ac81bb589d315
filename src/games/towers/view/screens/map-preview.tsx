import { Sketch } from 'gridwright/ui';
import type { PackLevel } from '../../pack/read-pack.ts';
import { modesOf } from '../../rules/level.ts';
import type { Venue } from '../venue.ts';
import { paintMap } from './paint-map.ts';

const SIZE = { width: 448, height: 256 };
/** Of a huge map, only the part by its first lair is shown. */
const MOST_TILES_ACROSS = 72;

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
