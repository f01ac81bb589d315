import type { PlacedTile, TiledMap } from '../../formats/index.ts';
import type { Box, Point } from '../../math/index.ts';
import { createCanvas } from '../canvas.ts';
import type { MapImages } from './map-images.ts';
import type { Moment } from './moment.ts';
import { boundsOf, type Stamp, stampOf, turned } from './stamp.ts';
import { type Surface, snap } from './surface.ts';

/** A stamp, with what is the same wherever it is put worked out. */
export interface Imprint {
  readonly picture: HTMLCanvasElement;
  readonly stamp: Stamp;
  readonly bounds: Box;
  /** Where the picture's two axes point. */
  readonly across: Point;
  readonly down: Point;
}

/** Draws the tiles of one layer, in its tint. */
export class TileBrush {
  readonly #map: TiledMap;
  readonly #images: MapImages;
  readonly #tint: string | undefined;
  #marker: HTMLCanvasElement | undefined;

  constructor(map: TiledMap, images: MapImages, tint: string | undefined) {
    this.#map = map;
    this.#images = images;
    this.#tint = tint;
  }

  /** The size of a tile's image, or that of a cell if it has none. */
  sizeOf(tile: PlacedTile | undefined): Pick<Box, 'width' | 'height'> {
    const { width = this.#map.tileWidth, height = this.#map.tileHeight } =
      (tile && this.#images.clipOf(tile.tileset, tile.id)) ?? {};
    return { width, height };
  }

  stampOf(tile: PlacedTile | undefined, box: Box): Stamp {
    if (tile) return stampOf(tile, this.sizeOf(tile), box, this.#map.orientation === 'hexagonal');
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return { ...box, centre, turn: 0, flipX: false, flipY: false };
  }

  imprintOf(tile: PlacedTile | undefined, stamp: Stamp, moment: Moment): Imprint {
    const clip = tile && this.#images.clipOf(tile.tileset, moment.frameOf(tile));
    return {
      picture: clip ? this.#images.cutOut(clip, this.#tint) : this.#missing(),
      stamp,
      bounds: boundsOf(stamp),
      across: turned({ x: stamp.flipX ? -1 : 1, y: 0 }, stamp.turn),
      down: turned({ x: 0, y: stamp.flipY ? -1 : 1 }, stamp.turn),
    };
  }

  /** A tile that its tileset lacks is crossed out, as in Tiled. */
  #missing(): HTMLCanvasElement {
    if (this.#marker) return this.#marker;
    const context = createCanvas(32, 32);
    Object.assign(context, { strokeStyle: '#f00', lineWidth: 3 });
    context.stroke(new Path2D('M1 1H31V31H1ZL31 31M31 1L1 31'));
    this.#marker = context.canvas;
    return this.#marker;
  }
}

/** Draws an imprint, moved by `by`. An upright one lands on whole pixels. */
export function press(surface: Surface, imprint: Imprint, by: Point = { x: 0, y: 0 }): void {
  const { context, scale, shift } = surface;
  const { picture, stamp, bounds, across, down } = imprint;
  const box = snap(surface, { ...bounds, x: bounds.x + by.x, y: bounds.y + by.y });
  if (box.width === 0 || box.height === 0) return;
  if (across.x === 1 && down.y === 1) {
    context.drawImage(picture, box.x, box.y, box.width, box.height);
    return;
  }

  if (stamp.turn % 90 === 0) {
    context.setTransform(
      box.width,
      0,
      0,
      box.height,
      box.x + box.width / 2,
      box.y + box.height / 2,
    );
    context.transform(across.x, across.y, down.x, down.y, 0, 0);
    context.drawImage(picture, -0.5, -0.5, 1, 1);
  } else {
    const { centre, width, height } = stamp;
    context.setTransform(scale.x, 0, 0, scale.y, shift.x, shift.y);
    context.transform(across.x, across.y, down.x, down.y, centre.x + by.x, centre.y + by.y);
    context.drawImage(picture, -width / 2, -height / 2, width, height);
  }
  context.resetTransform();
}
