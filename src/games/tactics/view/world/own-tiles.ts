import type { Pack, TiledLevel } from 'gridwright/formats';
import { LevelGround, MapImages } from 'gridwright/stage';
import { withBreaches } from '../../pack/battle-tiles.ts';
import type { Battle } from '../../rules/battle.ts';

/** Draws a battle's ground, as it stands now, from its map's own tilesets. */
export type OwnTiles = (battle: Battle) => LevelGround;

export async function loadTiles(
  pack: Pack,
  tiles: TiledLevel,
  smoothing: boolean,
): Promise<OwnTiles> {
  const images = await MapImages.load([tiles.map], pack);
  return (battle) => {
    const { map, terrains } = battle.level;
    const breaches = battle.state.walls
      .filter(({ health }) => health === 0)
      .map((wall) => ({
        ...wall,
        from: terrains[map.cells[battle.indexOf(wall)]].name,
        into: battle.terrainAt(wall).name,
      }));
    return new LevelGround(withBreaches(tiles, breaches), images, smoothing);
  };
}
