import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  cellsOf,
  flattenLayers,
  isPackFile,
  Pack,
  readTiledMap,
  type TiledMap,
  type TileLayer,
} from 'gridwright/formats';
import type { Findings } from './check.ts';

const EXPECTED = '.expected.json';

/** Reads every map under `tiled/`, and compares it with what Tiled itself exports. */
export async function checkTiled(dataDir: string): Promise<Findings> {
  const files = await loadFiles(join(dataDir, 'tiled'));
  const pack = new Pack(files);
  const failures: string[] = [];
  let passed = 0;
  for (const [expectedPath, json] of files) {
    if (!expectedPath.endsWith(EXPECTED)) continue;
    const path = expectedPath.slice(0, -EXPECTED.length);
    try {
      const bytes = files.get(path);
      if (!bytes) throw new Error('the map is missing');
      compare(summarise(await readTiledMap({ path, bytes }, pack)), JSON.parse(json.toString()));
      passed++;
    } catch (error) {
      failures.push(`${path}: ${error instanceof Error ? error.message : error}`);
    }
  }
  return { passed, failures };
}

async function loadFiles(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = name.replaceAll(sep, '/');
    if (isPackFile(path)) files.set(path, await readFile(join(folder, name)));
  }
  return files;
}

function compare(found: Record<string, unknown>, expected: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(found)) {
    if (isDeepStrictEqual(value, expected[key])) continue;
    throw new Error(`${key} is ${JSON.stringify(value)}, not ${JSON.stringify(expected[key])}`);
  }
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
