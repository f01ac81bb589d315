import type { Area } from './area.ts';
import { paintBlight, paintScree, paintWoodFloor } from './floor.ts';
import { paintGrowth, paintTurf } from './grass.ts';
import type { Land } from './land.ts';
import { paintPonds } from './ponds.ts';
import { paintRoad } from './road.ts';

/**
 * Paints everything flat in an area, opaquely and nothing outside it, on a context scaled to one
 * unit a tile. A spot looks the same in every area that holds it.
 */
export function paintGround(context: CanvasRenderingContext2D, land: Land, area: Area): void {
  context.save();
  context.beginPath();
  context.rect(area.x, area.y, area.width, area.height);
  context.clip();
  context.lineCap = 'round';
  context.lineJoin = 'round';
  paintTurf(context, land, area);
  paintWoodFloor(context, land, area);
  paintScree(context, land, area);
  paintGrowth(context, land, area);
  paintRoad(context, land, area);
  paintPonds(context, land, area);
  paintBlight(context, land, area);
  context.restore();
}
