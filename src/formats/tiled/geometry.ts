import { type Box, cos, type Point, sin } from '../../math/index.ts';
import type { TiledObject } from './model.ts';

/** The middle of an object's box, in its layer's pixels, allowing for anchor and rotation. */
export function objectCentre(object: TiledObject): Point {
  const box = boxOf(object);
  const centre = turn({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, object.rotation);
  return { x: object.x + centre.x, y: object.y + centre.y };
}

/** The upright rectangle around an object's box, in its layer's pixels. */
export function objectBounds(object: TiledObject): Box {
  const { x, y, width, height } = boxOf(object);
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
  const bounds = boxAround(corners.map((corner) => turn(corner, object.rotation)));
  return { ...bounds, x: object.x + bounds.x, y: object.y + bounds.y };
}

/**
 * Whether a point, in the layer's pixels, lies in an object. A box has its top and left edges but
 * not the other two, so that neighbours share no point. Points and lines cover nothing.
 */
export function objectCovers(object: TiledObject, point: Point): boolean {
  const { x, y } = turn({ x: point.x - object.x, y: point.y - object.y }, -object.rotation);
  const { shape, width, height } = object;
  switch (shape.kind) {
    case 'point':
    case 'polyline':
      return false;
    case 'polygon':
      return isInPolygon(shape.points, x, y);
    case 'ellipse':
      return isInUnitCircle((2 * x) / width - 1, (2 * y) / height - 1);
    case 'capsule': {
      const radius = Math.min(width, height) / 2;
      const beyond = (at: number, size: number) => Math.max(radius - at, at - size + radius, 0);
      return isInUnitCircle(beyond(x, width) / radius, beyond(y, height) / radius);
    }
    default: {
      const box = boxOf(object);
      return x >= box.x && x < box.x + width && y >= box.y && y < box.y + height;
    }
  }
}

/** The object's box before it is rotated, measured from its (x, y). */
function boxOf({ shape, width, height }: TiledObject): Box {
  if ('points' in shape) return boxAround(shape.points);
  const anchor = shape.kind === 'tile' ? shape.tile.tileset.objectAnchor : { x: 0, y: 0 };
  return { x: -anchor.x * width, y: -anchor.y * height, width, height };
}

export function boxAround(points: readonly Point[]): Box {
  let { x: left, y: top } = points[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [left, top];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function turn({ x, y }: Point, degrees: number): Point {
  const angle = (degrees / 180) * Math.PI;
  const [sine, cosine] = [sin(angle), cos(angle)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

function isInUnitCircle(x: number, y: number): boolean {
  return x * x + y * y <= 1;
}

/** From inside, a ray to the right crosses the outline an odd number of times. */
function isInPolygon(points: readonly Point[], x: number, y: number): boolean {
  let isInside = false;
  let from = points[points.length - 1];
  for (const to of points) {
    const spansRay = from.y > y !== to.y > y;
    if (spansRay && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) {
      isInside = !isInside;
    }
    from = to;
  }
  return isInside;
}
