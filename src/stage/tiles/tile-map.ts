import { editLayers, flattenLayers, type Layer, type TiledMap } from '../../formats/index.ts';
import { boxAround } from '../../formats/internal.ts';
import type { Box, Point } from '../../math/index.ts';
import { cornersOf, squaresIn } from './boxes.ts';
import type { MapImages } from './map-images.ts';
import { Moment } from './moment.ts';
import { type Plane, planesOf } from './planes.ts';
import { projectionOf } from './projection.ts';

/** How a Tiled map lies in the world. */
export interface TileMapOptions {
  /** Off for pixel art, which is then enlarged into sharp squares. */
  readonly smoothing?: boolean;
  /** How many of the map's pixels make a unit of the world, across and down. One by default. */
  readonly unit?: Point;
  /** The map's pixel that lies at (0, 0) of the world. */
  readonly origin?: Point;
}

/** A picture is painted in pieces of about this many of the map's pixels, which bounds the memory. */
const PIECE = 1024;

/**
 * A Tiled map as a picture in the world. It paints itself on a plain canvas, and a `TileMapView`
 * shows it on the stage.
 *
 * @example
 * const map = await readTiledMap(pack.require('cave.tmx'), pack);
 * const cave = new TileMap(map, await MapImages.load([map], pack), { smoothing: false });
 * cave.paint(minimap.getContext('2d'), cave.bounds);
 */
export class TileMap {
  readonly smoothing: boolean;
  readonly unit: Point;
  readonly origin: Point;
  readonly #map: TiledMap;
  readonly #images: MapImages;
  #planes: readonly Plane[] | undefined;

  constructor(map: TiledMap, images: MapImages, options: TileMapOptions = {}) {
    this.smoothing = options.smoothing ?? true;
    this.unit = options.unit ?? { x: 1, y: 1 };
    this.origin = options.origin ?? { x: 0, y: 0 };
    this.#map = map;
    this.#images = images;
  }

  /** The part of the world that the map's cells cover, or an infinite map's chunks. */
  get bounds(): Box {
    const map = this.#map;
    const { footOf } = projectionOf(map);
    const chunks = flattenLayers(map.layers).flatMap((layer) =>
      layer.kind === 'tiles' ? layer.chunks : [],
    );
    const areas = map.infinite && chunks.length > 0 ? chunks : [{ x: 0, y: 0, ...map }];
    // Where rows or columns are staggered, the last but one may stick out the farthest.
    const ends = (start: number, length: number) =>
      [0, 1, length - 2, length - 1].map((at) => start + Math.max(0, Math.min(at, length - 1)));
    const corners = areas.flatMap((area) =>
      ends(area.x, area.width).flatMap((x) => ends(area.y, area.height).map((y) => footOf(x, y))),
    );
    const { x, y, width, height } = boxAround(corners);
    const cells = {
      x,
      y: y - map.tileHeight,
      width: width + map.tileWidth,
      height: height + map.tileHeight,
    };
    return boxAround(cornersOf(cells).map((corner) => this.#toWorld(corner)));
  }

  /** The cell at a column and row: the box of the world that a tile of the usual size fills. */
  cellAt(column: number, row: number): Box {
    const { tileWidth, tileHeight } = this.#map;
    const { x, y } = projectionOf(this.#map).footOf(column, row);
    const size = { width: tileWidth / this.unit.x, height: tileHeight / this.unit.y };
    return { ...this.#toWorld({ x, y: y - tileHeight }), ...size };
  }

  /** Where in the world an object's position is, if its layer has no offset. */
  place(position: Point): Point {
    return this.#toWorld(projectionOf(this.#map).place(position));
  }

  /** Two maps for a game's sprites to go between: the second has the layers and groups that `isAbove` picks. */
  split(isAbove: (layer: Layer) => boolean): [below: TileMap, above: TileMap] {
    const picked = (layer: Layer): Layer[] => {
      if (isAbove(layer)) return [layer];
      return layer.kind === 'group' ? [{ ...layer, layers: layer.layers.flatMap(picked) }] : [];
    };
    const below = editLayers(this.#map, (layer) => (isAbove(layer) ? undefined : layer));
    const above = { ...this.#map, background: undefined, layers: this.#map.layers.flatMap(picked) };
    return [new TileMap(below, this.#images, this), new TileMap(above, this.#images, this)];
  }

  /** Fills a whole canvas with an area of the world, as a camera on that area would show it. */
  paint(context: CanvasRenderingContext2D, area: Box, seconds = 0): void {
    const { width, height } = context.canvas;
    const scale = { x: width / area.width / this.unit.x, y: height / area.height / this.unit.y };
    const side = Math.ceil(PIECE * Math.min(scale.x, scale.y));
    const moment = new Moment(seconds);
    context.save();
    context.resetTransform();
    context.imageSmoothingEnabled = this.isSmoothAt(scale);
    context.imageSmoothingQuality = 'medium';
    for (const plane of this.planes) {
      const corner = this.cornerOf(plane, area);
      const shift = { x: -corner.x * scale.x, y: -corner.y * scale.y };
      for (const { x, y } of squaresIn({ x: 0, y: 0, width, height }, side)) {
        const [left, top] = [x * side, y * side];
        const box = {
          x: left,
          y: top,
          width: Math.min(side, width - left),
          height: Math.min(side, height - top),
        };
        plane.paint({ context, box, scale, shift, moment }, true);
      }
    }
    context.restore();
  }

  /** @internal */
  get planes(): readonly Plane[] {
    this.#planes ??= planesOf(this.#map, this.#images);
    return this.#planes;
  }

  /** @internal The plane's pixel at the top left of a view. Parallax counts from the view's centre. */
  cornerOf({ parallax }: Plane, view: Box): Point {
    const along = (axis: 'x' | 'y', length: number) => {
      const [half, from] = [(length * this.unit[axis]) / 2, this.#map.parallaxOrigin[axis]];
      const centre = this.origin[axis] + view[axis] * this.unit[axis] + half;
      return from + (centre - from) * parallax[axis] - half;
    };
    return { x: along('x', view.width), y: along('y', view.height) };
  }

  /** @internal Pixel art too is smoothed when it shrinks, or whole lines of it would vanish. */
  isSmoothAt(scale: Point): boolean {
    return this.smoothing || Math.min(scale.x, scale.y) < 1;
  }

  #toWorld({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.unit.x, y: (y - this.origin.y) / this.unit.y };
  }
}
