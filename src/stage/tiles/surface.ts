import type { Box, Point } from '../../math/index.ts';
import type { Moment } from './moment.ts';

/** A canvas to paint a layer on. A pixel p of the layer lies at `p × scale + shift` on it. */
export interface Surface {
  /** It has no transform, and is left with none. */
  readonly context: CanvasRenderingContext2D;
  /** The part to fill, in whole pixels. Anything outside it is clipped. */
  readonly box: Box;
  readonly scale: Point;
  readonly shift: Point;
  readonly moment: Moment;
}

/** Paints one layer of a map. */
export interface LayerPainter {
  /** The scale beyond which it has no more detail to show. */
  readonly finest: number;
  /** Whether anything may show in an area of the layer's pixels. */
  touches(area: Box): boolean;
  paint(surface: Surface): void;
}

/** The layer's pixels that a surface shows. */
export function areaOn({ box, scale, shift }: Pick<Surface, 'box' | 'scale' | 'shift'>): Box {
  return {
    x: (box.x - shift.x) / scale.x,
    y: (box.y - shift.y) / scale.y,
    width: box.width / scale.x,
    height: box.height / scale.y,
  };
}

/** A box of the layer on the surface's whole pixels. Boxes that share an edge still do, so no seam opens. */
export function snap({ scale, shift }: Surface, { x, y, width, height }: Box): Box {
  const [left, right] = [x, x + width].map((edge) => Math.round(edge * scale.x + shift.x));
  const [top, bottom] = [y, y + height].map((edge) => Math.round(edge * scale.y + shift.y));
  return { x: left, y: top, width: right - left, height: bottom - top };
}
