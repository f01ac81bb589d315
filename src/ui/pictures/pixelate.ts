/** A shape of 24 units is redrawn on this many squares a side. */
const SQUARES = 12;
const SIDE = 24 / SQUARES;

const known = new Map<string, string>();

/** An icon's path, made of large squares to go with pixel art. */
export function pixelated(shape: string): string {
  const path = known.get(shape) ?? squaresOf(new Path2D(shape));
  known.set(shape, path);
  return path;
}

function squaresOf(shape: Path2D): string {
  const context = document.createElement('canvas').getContext('2d');
  let path = '';
  for (let y = 0; y < 24; y += SIDE) {
    for (let x = 0; x < 24; x += SIDE) {
      const middle = [x + SIDE / 2, y + SIDE / 2] as const;
      const isInked =
        context?.isPointInPath(shape, ...middle, 'evenodd') ||
        context?.isPointInStroke(shape, ...middle);
      if (isInked) path += `M${x} ${y}h${SIDE}v${SIDE}h-${SIDE}Z`;
    }
  }
  return path;
}
