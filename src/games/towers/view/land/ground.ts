import type { Box } from 'gridwright/math';
import { paintBlight } from './blight.ts';
import { paintCatwalk } from './catwalk.ts';
import { paintCobbles } from './cobbles.ts';
import { paintLamplight } from './lamplight.ts';
import type { Land } from './land.ts';

/** Paints all that lies flat: the country with its paving and blight, or a concert's lit floor. */
export function paintGround(context: CanvasRenderingContext2D, land: Land, area: Box): void {
  const { country } = land.look;
  if (country) {
    land.countryside.paint(context, area, {
      onRoad: () => paintCobbles(context, land, area, country),
      onTop: () => paintBlight(context, land, area, country),
    });
  } else {
    land.countryside.paint(context, area, {
      onTop: () => {
        paintLamplight(context, land, area);
        paintCatwalk(context, land, area);
      },
    });
  }
}
