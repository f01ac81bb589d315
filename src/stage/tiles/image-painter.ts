import type { ImageLayer } from '../../formats/internal.ts';
import { type Box, overlaps, widen } from '../../math/index.ts';
import type { MapImages } from './map-images.ts';
import { areaOn, type LayerPainter, snap } from './surface.ts';

/** Paints an image layer, if it has an image. */
export function imagePainter(layer: ImageLayer, images: MapImages): LayerPainter | undefined {
  if (!layer.image) return undefined;
  const clip = images.whole(layer.image);
  const extentNear = (area: Box) => ({
    ...clip,
    ...(layer.repeatX && { x: area.x, width: area.width }),
    ...(layer.repeatY && { y: area.y, height: area.height }),
  });
  return {
    finest: 1,
    touches: (area) => overlaps(area, extentNear(area)),
    paint(surface) {
      const { context, scale, shift } = surface;
      const picture = images.cutOut(clip, layer.tint);
      const { x, y, width, height } = snap(surface, extentNear(widen(areaOn(surface), 1)));
      const repeats = layer.repeatX || layer.repeatY;
      const pattern = repeats && context.createPattern(picture, 'repeat');
      if (pattern) {
        pattern.setTransform({ a: scale.x, d: scale.y, e: shift.x, f: shift.y });
        context.fillStyle = pattern;
        context.fillRect(x, y, width, height);
      } else context.drawImage(picture, x, y, width, height);
    },
  };
}
