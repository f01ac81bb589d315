import type { Box } from 'gridwright/math';
import { paintBlight } from './blight.ts';
import { paintCobbles } from './cobbles.ts';
import type { Land } from './land.ts';

/** Paints the countryside, with the castle's paving and the blight round each lair. */
export function paintGround(context: CanvasRenderingContext2D, land: Land, area: Box): void {
  land.countryside.paint(context, area, {
    onRoad: () => paintCobbles(context, land, area),
    onTop: () => paintBlight(context, land, area),
  });
}
