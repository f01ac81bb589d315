// Only a game whose pack has maps fetches this module, and the tile renderer with it.
import { Container, Graphics } from 'pixi.js';
import { Problems } from '../core/index.ts';
import {
  editLayers,
  isCalled,
  type Pack,
  readTiledMap,
  type TiledMap,
  themeOf,
} from '../formats/index.ts';
import { boundsOf, type MapPlan, MOST_CLASSES, mapFilesIn, rowsOf } from '../formats/internal.ts';
import { type Camera, MapImages, type ShownGround, TileMap } from '../stage/index.ts';
import { showParts } from '../stage/internal.ts';

/** Puts a plan's map on the stage, until the signal aborts. */
export type ShowMap = (plan: MapPlan, camera: Camera, signal: AbortSignal) => ShownGround;

const PLAIN = { ground: 0xa9cfd8, tiles: [0x6b5a66, 0xbb7a3c, 0xe0503c, 0x3f82de, 0x6aab3c] };

export async function loadMaps(pack: Pack): Promise<ShowMap> {
  const maps = await Promise.all(mapFilesIn(pack).map((file) => readTiledMap(file, pack)));
  const images = await MapImages.load(maps, pack);
  const { smoothing } = themeOf(pack);

  return (plan, camera, signal) => {
    const map = maps.find((one) => one.file === plan.file);
    if (!map || !fits(map, plan)) return plainGround(plan, signal);
    const unit = { x: map.tileWidth / plan.tileSize, y: map.tileHeight / plan.tileSize };
    const whole = new TileMap(withoutThings(map), images, { smoothing, unit });
    return showParts(
      whole.split((layer) => isCalled(layer, 'above')),
      camera,
      signal,
    );
  };
}

/** A replay or a save may be of a map that has been edited since. */
function fits(map: TiledMap, { rows, classes }: MapPlan): boolean {
  const isUsable = map.orientation === 'orthogonal' && !map.infinite;
  return isUsable && rowsOf(map, classes, new Problems()).join() === rows.join();
}

/** The game draws what has a class, as that may move or be taken. */
function withoutThings(map: TiledMap): TiledMap {
  return editLayers(map, (layer) =>
    layer.kind === 'objects'
      ? { ...layer, objects: layer.objects.filter((object) => !object.class) }
      : layer,
  );
}

/** Bars in a colour for each class of tile, which is all that a plan knows. */
function plainGround(plan: MapPlan, signal: AbortSignal): ShownGround {
  const { tileSize: size, rows } = plan;
  const { width, height } = boundsOf(plan);
  const [below, above] = [new Graphics(), new Container()];
  below.rect(0, 0, width, height).fill(PLAIN.ground);
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index } of row.matchAll(/([\da-z])\1*/g)) {
      const colour = PLAIN.tiles[Number.parseInt(run[0], MOST_CLASSES) % PLAIN.tiles.length];
      below.rect(index * size, y * size, run.length * size, size).fill(colour);
    }
  }
  signal.addEventListener('abort', () => {
    for (const part of [below, above]) part.destroy();
  });
  return { below, above, animate() {} };
}
