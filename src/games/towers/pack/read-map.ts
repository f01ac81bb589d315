import type { Problems } from 'gridwright/core';
import { type Pack, type PackFile, readTiledMap } from 'gridwright/formats';
import { type LevelMap, MOST } from '../rules/level.ts';
import { mapFaults } from '../rules/map-faults.ts';
import type { DrawnMap } from './drawn-map.ts';
import { mapFromText } from './map-from-text.ts';
import { mapFromTiled } from './map-from-tiled.ts';

/** Reads a map, as text or from Tiled, and checks that it can be played. */
export async function readMap(
  pack: Pack,
  file: PackFile,
  problems: Problems,
): Promise<LevelMap | undefined> {
  const drawn = await draw(pack, file, problems).catch((error: unknown) => problems.keep(error));
  if (!drawn) return undefined;
  const faults = mapFaults(drawn.map);
  for (const { message, tile } of faults) {
    problems.error(tile ? drawn.placeOfLair(tile) : { file: file.path }, message);
  }
  return faults.length === 0 ? drawn.map : undefined;
}

async function draw(pack: Pack, file: PackFile, warnings: Problems): Promise<DrawnMap> {
  if (file.path.toLowerCase().endsWith('.txt')) return mapFromText(file);
  return mapFromTiled(await readTiledMap(file, pack, { mostSide: MOST.side }), warnings);
}
