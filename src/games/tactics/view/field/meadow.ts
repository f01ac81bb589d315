import {
  blotch,
  drift,
  fillPath,
  Luck,
  paintBand,
  paintOval,
  paintPebble,
  paintTuft,
} from 'gridwright/land';
import type { Box } from 'gridwright/math';
import type { Site } from './site.ts';
import { type Context, line, onEach } from './strokes.ts';

/** Late summer on the grass: sun-dried patches, seed heads and stones. */
export function paintMeadow(context: Context, site: Site, area: Box): void {
  onEach(context, site.tilesOf('grass', area), (tileX, tileY) => {
    const luck = new Luck('meadow', tileX, tileY);
    const [x, y] = [luck.around(0.5, 0.15), luck.around(0.58, 0.16)];
    if (luck.chance(drift('parched', tileX / 3, tileY / 3) > 0.55 ? 0.6 : 0.08)) {
      fillPath(context, blotch(luck, x, y, luck.between(0.2, 0.3)), '#d8d06a55');
      for (const side of [-1, 0, 1]) {
        const [headX, headY] = [x + 0.07 * side + 0.02, y - luck.between(0.14, 0.22)];
        paintBand(context, line(x + 0.02 * side, y, headX, headY), '#7f9638', 0.008);
        paintOval(context, '#eee092', headX, headY, 0.018, 0.034);
      }
      paintTuft(context, '#86a440', x, y + 0.02, 0.12);
    } else if (luck.chance(0.12)) {
      paintPebble(context, x, y, luck.between(0.045, 0.07));
      paintPebble(context, x + 0.12, y + 0.05, 0.03);
      paintTuft(context, '#6c9c3c', x - 0.08, y + 0.06, 0.12);
    }
  });
}
