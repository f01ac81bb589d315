import { TILE } from '../../rules/level.ts';
import type { Land } from './land.ts';

/** Paints a whole map with one colour a tile, for pictures too small for more. */
export function paintPlainly(context: CanvasRenderingContext2D, land: Land): void {
  const { grass, road, water, woods, rock } = land.colours;
  const colours: Record<string, string> = {
    [TILE.road]: road,
    [TILE.water]: water,
    [TILE.tree]: woods,
    [TILE.pine]: woods,
    [TILE.rock]: rock,
    [TILE.lair]: '#521a28',
    [TILE.castle]: '#3f82de',
  };
  context.fillStyle = grass;
  context.fillRect(
    -land.height,
    -land.width,
    land.width + 2 * land.height,
    land.height + 2 * land.width,
  );
  for (let y = 0; y < land.height; y++) {
    for (let x = 0; x < land.width; x++) {
      if (land.at(x, y) === TILE.grass) continue;
      context.fillStyle = colours[land.at(x, y)];
      // The overlap hides the seams between tiles that are no whole number of pixels.
      context.fillRect(x, y, 1.1, 1.1);
    }
  }
}
