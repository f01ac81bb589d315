import type { Problems } from '../../core/index.ts';
import type { Box, Point } from '../../math/index.ts';
import { cellsOf } from './cells-of.ts';
import { findImages } from './find-images.ts';
import { flattenLayers } from './flatten-layers.ts';
import type { FileSource } from './links.ts';
import type { TiledMap } from './model.ts';
import { tileOf } from './tile-of.ts';

/** An orthogonal map, and where in it a level is played. */
export interface TiledLevel {
  readonly map: TiledMap;
  /** The level's cells, among the map's. */
  readonly area: Box;
  /** In pixels, of the layer that the rules go by. */
  readonly offset: Point;
}

/** Reports all that would keep a map from being drawn from its own tilesets. */
export function checkDrawable(map: TiledMap, files: FileSource, problems: Problems): void {
  findImages(map, files, problems);
  const seen = new Set<number>();
  for (const layer of flattenLayers(map.layers).filter((one) => one.kind === 'tiles')) {
    for (const { x, y, gid } of cellsOf(layer)) {
      if (seen.has(gid)) continue;
      seen.add(gid);
      const tile = tileOf(map.tilesets, gid);
      if (tile?.image ?? tile?.tileset.image) continue;
      const fault = tile ? 'has no image' : "is in none of the map's tilesets";
      problems.error(layer.place, `the tile at (${x}, ${y}) (gid ${gid}) ${fault}`);
    }
  }
}
