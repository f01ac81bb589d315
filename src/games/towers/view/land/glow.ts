/** A flattened pool of `#rrggbb` light or shade, fading out from a two-digit `alpha`. */
export function glow(
  context: CanvasRenderingContext2D,
  colour: string,
  alpha: string,
  x: number,
  y: number,
  radius: number,
): void {
  context.save();
  context.transform(radius, 0, 0, 0.62 * radius, x, y);
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0.25, colour + alpha);
  gradient.addColorStop(1, `${colour}00`);
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}
