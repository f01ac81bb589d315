import type { ObjectLayer, PlacedTile, TiledMap, TiledObject } from '../../formats/index.ts';
import type { TextShape } from '../../formats/internal.ts';
import { type Box, clamp, type Point } from '../../math/index.ts';
import { BoxIndex } from './box-index.ts';
import type { MapImages } from './map-images.ts';
import { paintText } from './paint-text.ts';
import { projectionOf } from './projection.ts';
import { boundsOf, turnedAbout } from './stamp.ts';
import { areaOn, type LayerPainter, type Surface } from './surface.ts';
import { press, TileBrush } from './tile-brush.ts';

/** In pixels. */
const INDEX_SQUARE = 512;

interface Item {
  readonly box: Box;
  readonly finest: number;
  paint(surface: Surface): void;
}

/** Paints an object layer's tiles and texts. Its other shapes are marks for the editor and the rules. */
export class ObjectPainter implements LayerPainter {
  readonly finest: number;
  readonly #items: BoxIndex<Item & { readonly opacity: number }>;

  constructor(map: TiledMap, layer: ObjectLayer, images: MapImages) {
    const { place } = projectionOf(map);
    const brush = new TileBrush(map, images, layer.tint);
    const objects = layer.objects.filter(({ visible }) => visible);
    if (layer.drawOrder === 'topdown') objects.sort((a, b) => place(a).y - place(b).y);

    const items = objects.flatMap((object) => {
      const { shape, opacity } = object;
      if (shape.kind === 'text') return { ...textItem(object, shape, place(object)), opacity };
      if (shape.kind !== 'tile') return [];
      return { ...tileItem(object, shape.tile, place(object), brush), opacity };
    });
    this.#items = new BoxIndex(items, INDEX_SQUARE);
    this.finest = items.reduce((most, { finest }) => Math.max(most, finest), 1);
  }

  touches(area: Box): boolean {
    return this.#items.within(area).length > 0;
  }

  paint(surface: Surface): void {
    const { context } = surface;
    const { globalAlpha } = context;
    for (const item of this.#items.within(areaOn(surface))) {
      context.globalAlpha = globalAlpha * clamp(item.opacity, 0, 1);
      item.paint(surface);
    }
  }
}

function tileItem(object: TiledObject, tile: PlacedTile, at: Point, brush: TileBrush): Item {
  const image = brush.sizeOf(tile);
  const [width, height] = [object.width || image.width, object.height || image.height];
  const anchor = tile.tileset.objectAnchor;
  const box = { x: -anchor.x * width, y: -anchor.y * height, width, height };
  const stamp = turnedAbout(brush.stampOf(tile, box), at, object.rotation);
  return {
    box: boundsOf(stamp),
    finest: Math.max(image.width / width, image.height / height),
    paint: (surface) => press(surface, brush.imprintOf(tile, stamp, surface.moment)),
  };
}

function textItem({ width, height, rotation }: TiledObject, text: TextShape, at: Point): Item {
  const centre = { x: width / 2, y: height / 2 };
  const upright = { centre, width, height, turn: 0, flipX: false, flipY: false };
  return {
    box: boundsOf(turnedAbout(upright, at, rotation)),
    finest: Infinity,
    paint({ context, scale, shift }) {
      context.save();
      context.setTransform(scale.x, 0, 0, scale.y, shift.x, shift.y);
      context.translate(at.x, at.y);
      context.rotate((rotation * Math.PI) / 180);
      paintText(context, text, width, height);
      context.restore();
    },
  };
}
