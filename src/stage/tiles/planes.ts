import { flattenLayers, type Layer, type TiledMap } from '../../formats/index.ts';
import { type Box, clamp, type Point } from '../../math/index.ts';
import { cssOf } from './colour.ts';
import { imagePainter } from './image-painter.ts';
import type { MapImages } from './map-images.ts';
import { ObjectPainter } from './object-painter.ts';
import type { LayerPainter, Surface } from './surface.ts';
import { TilePainter } from './tile-painter.ts';

interface Painted {
  readonly layer: Layer;
  readonly painter: LayerPainter;
}

/** Neighbouring layers that move together, and so can be painted into one picture. */
export class Plane {
  readonly parallax: Point;
  /** How the picture is laid over what is beneath it. */
  readonly blend: Layer['blend'];
  readonly layers: Painted[] = [];
  readonly #background: string | undefined;

  constructor(parallax: Point, blend: Layer['blend'], background?: string) {
    this.parallax = parallax;
    this.blend = blend;
    this.#background = background;
  }

  /** The scale beyond which it has no more detail to show. */
  get finest(): number {
    return this.layers.reduce((most, { painter }) => Math.max(most, painter.finest), 1);
  }

  /** A layer can be blended within the picture only if all that is beneath it is there too. */
  takes({ parallax, blend }: Layer): boolean {
    const movesAlike = parallax.x === this.parallax.x && parallax.y === this.parallax.y;
    const isPlain = blend === 'normal' && this.blend === 'normal';
    return movesAlike && (isPlain || this.#background !== undefined);
  }

  touches(area: Box): boolean {
    return (
      this.#background !== undefined ||
      this.layers.some(({ layer: { offset }, painter }) =>
        painter.touches({ ...area, x: area.x - offset.x, y: area.y - offset.y }),
      )
    );
  }

  /** With `blends`, the plane's own blend mode is applied too: what is beneath it is on the surface. */
  paint(surface: Surface, blends: boolean): void {
    const { context, box, scale, shift } = surface;
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    if (this.#background) {
      context.fillStyle = cssOf(this.#background);
      context.fill();
    }
    for (const { layer, painter } of this.layers) {
      const { offset, opacity, blend } = layer;
      const isBlended = blend !== 'normal' && (blends || this.blend === 'normal');
      context.globalCompositeOperation = isBlended
        ? blend === 'add'
          ? 'lighter'
          : blend
        : 'source-over';
      context.globalAlpha = clamp(opacity, 0, 1);
      painter.paint({
        ...surface,
        shift: { x: shift.x + offset.x * scale.x, y: shift.y + offset.y * scale.y },
      });
    }
    context.restore();
  }
}

/** A map's visible layers as the fewest planes, from the bottom up. */
export function planesOf(map: TiledMap, images: MapImages): Plane[] {
  const layers = flattenLayers(map.layers).filter(({ visible }) => visible);
  const { parallax = { x: 1, y: 1 } } = layers.at(0) ?? {};
  const planes = map.background ? [new Plane(parallax, 'normal', map.background)] : [];
  for (const layer of layers) {
    const painter = painterOf(map, layer, images);
    if (!painter) continue;
    if (!planes.at(-1)?.takes(layer)) planes.push(new Plane(layer.parallax, layer.blend));
    planes.at(-1)?.layers.push({ layer, painter });
  }
  return planes;
}

function painterOf(map: TiledMap, layer: Layer, images: MapImages): LayerPainter | undefined {
  if (layer.kind === 'tiles') return new TilePainter(map, layer, images);
  if (layer.kind === 'objects') return new ObjectPainter(map, layer, images);
  return layer.kind === 'image' ? imagePainter(layer, images) : undefined;
}
