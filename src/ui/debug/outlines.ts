import type { Shape } from '../../physics/index.ts';
import { cornersOf, isCircle } from '../../physics/internal.ts';

/** The SVG path of each collision shape that lies anywhere in some plain data. */
export function outlinesIn(data: unknown): string[] {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return [];
  const inner = Object.values(data).flatMap(outlinesIn);
  return isShape(data) ? [outlineOf(data), ...inner] : inner;
}

function isShape(data: object): data is Shape {
  return (
    'x' in data && 'y' in data && ['radius', 'halfWidth', 'corners'].some((key) => key in data)
  );
}

function outlineOf(shape: Shape): string {
  if (isCircle(shape)) {
    const { x, y, radius } = shape;
    const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across} 0`;
    return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`;
  }
  try {
    return `M${cornersOf(shape)
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}Z`;
  } catch {
    // What only looks like a shape is no fault until the rules test it.
    return '';
  }
}
