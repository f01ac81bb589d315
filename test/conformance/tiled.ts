import { createHash } from 'node:crypto';
import { join } from 'node:path';
import {
  cellsOf,
  flattenLayers,
  readTiledMap,
  type TiledMap,
  type TileLayer,
} from 'gridwright/formats';
import type { Findings } from './check.ts';
import { checkExpected } from './expected.ts';

/** Reads every map under `tiled/`, and compares it with what Tiled itself exports. */
export function checkTiled(dataDir: string): Promise<Findings> {
  return checkExpected(join(dataDir, 'tiled'), '', async (file, pack) =>
    summarise(await readTiledMap(file, pack)),
  );
}

function summarise(map: TiledMap): Record<string, unknown> {
  const { orientation, width, height, tileWidth, tileHeight, infinite } = map;
  const layers = flattenLayers(map.layers);
  const tileLayers = layers.filter((layer) => layer.kind === 'tiles').map(summariseLayer);
  const objects = layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : [])).length;
  return { orientation, width, height, tileWidth, tileHeight, infinite, tileLayers, objects };
}

function summariseLayer(layer: TileLayer) {
  const cells = [...cellsOf(layer)].sort((a, b) => a.y - b.y || a.x - b.x);
  const hash = createHash('sha256');
  for (const { x, y, gid } of cells) hash.update(`${x},${y},${gid}\n`);
  return { name: layer.name, tiles: cells.length, sha256: hash.digest('hex') };
}
