import type { SheetImage } from 'gridwright/stage';
import type { PackBattle } from '../pack/read-pack.ts';
import type { Level } from '../rules/level.ts';
import type { Venue } from './venue.ts';
import type { OwnTiles } from './world/own-tiles.ts';

/** What a battle's ground is drawn from. With neither, it is the shipped art set. */
export interface Palette {
  /** Its tags are the terrains. */
  readonly sheet?: SheetImage;
  readonly tiles?: OwnTiles;
}

/** `level` is what is played. A save or a replay may hold another map than the pack's battle has now. */
export async function paletteOf(
  { art, pack, look }: Venue,
  battle: PackBattle | undefined,
  level: Level,
): Promise<Palette> {
  if (!battle?.tiles || groundOf(battle.data) !== groundOf(level)) {
    return { sheet: await art.paletteOf(battle?.palette) };
  }
  const { loadTiles } = await import('./world/own-tiles.ts');
  return { tiles: await loadTiles(pack, battle.tiles, look.smoothing) };
}

function groundOf({ map, terrains }: Level): string {
  return `${map.width} ${map.cells.map((terrain) => terrains[terrain].name)}`;
}
