import {
  findPicture,
  type Pack,
  type PackFile,
  type TiledLevel,
  type TiledMap,
} from 'gridwright/formats';
import { LevelGround, MapImages } from 'gridwright/stage';

/** What a pack draws in place of the coded ground and scenery. */
export interface OwnTiles {
  readonly ground: LevelGround;
  /** Whether the pack itself has a picture, as of a castle, that is not one of its tilesets'. */
  hasPicture(stem: string): boolean;
}

export async function loadTiles(pack: Pack, maps: readonly TiledMap[], smoothing: boolean) {
  const images = await MapImages.load(maps, pack);
  const isOwn = (file: PackFile | undefined) => file !== undefined && !images.has(file);
  const hasPicture = (stem: string) =>
    // The plain `castle` stands in for `snow-castle`.
    [stem, stem.replace(/^.*-/, '')].some((name) => isOwn(findPicture(pack, name)?.file));
  return (level: TiledLevel): OwnTiles => ({
    ground: new LevelGround(level, images, smoothing),
    hasPicture,
  });
}
