import type { Problems } from 'gridwright/core';
import { checkDrawable, type Pack, type PackFile, quote, readTiledMap } from 'gridwright/formats';
import { MOST } from '../rules/level.ts';
import { gidOf } from './battle-tiles.ts';
import type { Catalogs } from './catalogs.ts';
import type { DrawnMap } from './drawn-map.ts';
import { mapFromText } from './map-from-text.ts';
import { mapFromTiled } from './map-from-tiled.ts';

/** Reads a map, as text or from Tiled. With `showsTiles` it must be fit to be drawn as it is. */
export async function readMap(
  pack: Pack,
  file: PackFile,
  { terrain, units }: Catalogs,
  showsTiles: boolean,
  problems: Problems,
): Promise<DrawnMap> {
  const warn = (message: string) => problems.warn({ file: file.path }, message);
  if (/\.(?:txt|map)$/i.test(file.path)) {
    const drawn = mapFromText(pack, file, terrain, problems);
    if (showsTiles && !drawn.palette)
      warn(
        'a text map has no tiles, so its ground is coded; draw it in Tiled, or name a sheet as its palette',
      );
    return drawn;
  }

  const tiled = await readTiledMap(file, pack, { mostSide: MOST.side });
  if (!showsTiles) return { ...mapFromTiled(tiled, terrain, units), tiles: undefined };
  checkDrawable(tiled, pack, problems);
  const drawn = mapFromTiled(tiled, terrain, units);
  for (const { name, breaks } of drawn.terrains) {
    const into = breaks && drawn.terrains[breaks.into].name;
    if (into === undefined || gidOf(tiled, into) !== undefined) continue;
    warn(
      `no tile has the class ${quote(into)}, so a broken ${quote(name)} only vanishes; give one that class`,
    );
  }
  return drawn;
}
