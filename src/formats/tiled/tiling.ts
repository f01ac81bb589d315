import { objectBounds, objectCentre, objectCovers } from './geometry.ts';
import type { ObjectLayer, TiledMap, TiledObject, TileLayer } from './model.ts';

type Tile = readonly [x: number, y: number];

/** Relates the objects' pixels to the ground's tiles, as they lie over each other in Tiled. */
export class Tiling {
  readonly #map: TiledMap;
  readonly #shiftX: number;
  readonly #shiftY: number;

  constructor(map: TiledMap, ground: TileLayer, things: ObjectLayer) {
    this.#map = map;
    this.#shiftX = things.offset.x - ground.offset.x;
    this.#shiftY = things.offset.y - ground.offset.y;
  }

  /** The tile under an object's centre. */
  under(object: TiledObject): Tile {
    const { x, y } = objectCentre(object);
    return [Math.floor(this.#column(x)), Math.floor(this.#row(y))];
  }

  /** The top left and bottom right tiles of an object, to the nearest whole tile. */
  corners(object: TiledObject): [Tile, Tile] {
    const { x, y, width, height } = objectBounds(object);
    return [
      [Math.round(this.#column(x)), Math.round(this.#row(y))],
      [Math.round(this.#column(x + width)) - 1, Math.round(this.#row(y + height)) - 1],
    ];
  }

  /** Whether an object covers the centre of a tile. */
  covers(object: TiledObject, [x, y]: Tile): boolean {
    return objectCovers(object, {
      x: (x + 0.5) * this.#map.tileWidth - this.#shiftX,
      y: (y + 0.5) * this.#map.tileHeight - this.#shiftY,
    });
  }

  #column(x: number): number {
    return (x + this.#shiftX) / this.#map.tileWidth;
  }

  #row(y: number): number {
    return (y + this.#shiftY) / this.#map.tileHeight;
  }
}
