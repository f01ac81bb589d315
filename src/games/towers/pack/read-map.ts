import type { Problems } from 'gridwright/core';
import { checkDrawable, type Pack, type PackFile, readTiledMap } from 'gridwright/formats';
import { MOST } from '../rules/level.ts';
import { mapFaults } from '../rules/map-faults.ts';
import type { DrawnMap } from './drawn-map.ts';
import { mapFromText } from './map-from-text.ts';
import { type MapStyle, mapFromTiled } from './map-from-tiled.ts';

/** Reads a map, as text or from Tiled, and checks that it can be played and drawn. */
export async function readMap(
  pack: Pack,
  file: PackFile,
  style: MapStyle,
  problems: Problems,
): Promise<DrawnMap | undefined> {
  const drawn = await draw(pack, file, style, problems).catch((error: unknown) =>
    problems.keep(error),
  );
  if (!drawn) return undefined;
  const faults = mapFaults(drawn.map);
  for (const { message, tile } of faults) {
    problems.error(tile ? drawn.placeOfLair(tile) : { file: file.path }, message);
  }
  return faults.length === 0 ? drawn : undefined;
}

async function draw(pack: Pack, file: PackFile, style: MapStyle, problems: Problems) {
  if (file.path.toLowerCase().endsWith('.txt')) {
    if (style.showsTiles)
      problems.warn(
        { file: file.path },
        'a text map has no tiles, so its ground is coded; draw it in Tiled',
      );
    return mapFromText(file);
  }
  const map = await readTiledMap(file, pack, { mostSide: MOST.side });
  if (style.showsTiles) checkDrawable(map, pack, problems);
  return mapFromTiled(map, style, problems);
}
