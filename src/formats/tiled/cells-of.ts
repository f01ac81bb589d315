import type { Point } from '../../math/index.ts';
import type { TileLayer } from './model.ts';

/** The cells of a layer that are not empty, chunk by chunk. Positions are in tiles. */
export function* cellsOf(layer: TileLayer): Generator<Point & { readonly gid: number }> {
  for (const { x, y, width, gids } of layer.chunks) {
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] !== 0) yield { x: x + (i % width), y: y + Math.floor(i / width), gid: gids[i] };
    }
  }
}
