/** A place or a direction. `y` grows downwards. */
export interface Point {
  x: number;
  y: number;
}

/** A place with a heading, in radians clockwise from the x axis. Without one it faces along that axis. */
export interface Placed extends Point {
  readonly angle?: number;
}

/** An upright rectangle, by its top left corner and its size. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Whether a point lies in a box. The top and left edges are inside, the others not. */
export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** Whether two boxes share any area. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A box with `margin` more on each side. */
export function widen({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The length of the vector (x, y). Unlike `Math.hypot`, it is the same in every engine. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Between two points, as the crow flies. */
export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}
