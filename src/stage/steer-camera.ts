import type { Point } from '../math/index.ts';
import type { Camera } from './camera.ts';

/** In screen heights a second, and in doublings a second. */
const PAN_SPEED = 0.9;
const ZOOM_SPEED = 1.5;
const EDGE_PIXELS = 10;

/** What is held down now. Only the signs count. */
export interface Steering extends Point {
  readonly zoom: number;
  /** The mouse, if it is to push the camera from the screen's edge. */
  readonly mouse?: Point;
}

/** Pans and zooms a camera for one frame. */
export function steerCamera(
  camera: Camera,
  { x, y, zoom, mouse }: Steering,
  seconds: number,
): void {
  const { width, height } = camera.screen;
  const push = (at: number | undefined, size: number) =>
    at === undefined ? 0 : Number(at >= size - EDGE_PIXELS) - Number(at < EDGE_PIXELS);
  const dx = Math.sign(x + push(mouse?.x, width));
  const dy = Math.sign(y + push(mouse?.y, height));
  const step = Math.min(seconds, 0.1);
  const pixels = PAN_SPEED * height * step;
  if (dx !== 0 || dy !== 0) camera.panBy(dx * pixels, dy * pixels);
  if (zoom !== 0) camera.zoomBy(2 ** (Math.sign(zoom) * ZOOM_SPEED * step));
}
