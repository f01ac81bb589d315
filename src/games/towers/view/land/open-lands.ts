import type { Pack } from 'gridwright/formats';
import type { Landscape } from '../../pack/landscapes.ts';
import type { PackLevel, TowersContents } from '../../pack/read-pack.ts';
import type { Mode } from '../../rules/level.ts';
import { Land } from './land.ts';

/** The land of a level, which may come from a save or a replay and not be the pack's. */
export type Lands = (
  level: Pick<PackLevel, 'id' | 'data'>,
  mode: Mode,
  landscape: Landscape,
) => Land;

/** Loads the tilesets of a pack that is drawn from them. Throws `InputError` if one cannot be drawn. */
export async function openLands(
  pack: Pack,
  { levels, look }: Pick<TowersContents, 'levels' | 'look'>,
): Promise<Lands> {
  const maps = levels.flatMap(({ tiles }) => (tiles ? [tiles.road.map, tiles.open.map] : []));
  const tiled = maps.length > 0 ? await import('./own-tiles.ts') : undefined;
  const ownTilesOf = await tiled?.loadTiles(pack, maps, look.smoothing);

  return ({ id, data: { map } }, mode, landscape) => {
    const own = levels.find(
      (level) => level.id === id && `${level.data.map.rows}` === `${map.rows}`,
    );
    return new Land(map, mode, landscape, own?.tiles && ownTilesOf?.(own.tiles[mode]));
  };
}
