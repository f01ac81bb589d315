import { type Box, clamp, lerp, type Point } from '../math/index.ts';

/** Where a camera may look, and how closely. */
export interface CameraLimits {
  /** The view stays within this part of the world, or is centred on it if it is the larger. */
  readonly bounds: Box;
  /** In pixels a unit. */
  readonly leastZoom: number;
  readonly mostZoom: number;
}

/** Which part of the world the screen shows. Screen points are CSS pixels from its top left. */
export class Camera {
  #x = 0;
  #y = 0;
  #zoom = 1;
  #width = 1;
  #height = 1;
  #limits: CameraLimits | undefined;

  /** Pixels a unit of the world. */
  get zoom(): number {
    return this.#zoom;
  }

  /** The point of the world in the middle of the screen. */
  get centre(): Point {
    return { x: this.#x, y: this.#y };
  }

  /** The whole screen, in its own pixels. */
  get screen(): Box {
    return { x: 0, y: 0, width: this.#width, height: this.#height };
  }

  /** The part of the world on screen. */
  get view(): Box {
    const width = this.#width / this.#zoom;
    const height = this.#height / this.#zoom;
    return { x: this.#x - width / 2, y: this.#y - height / 2, width, height };
  }

  toWorld({ x, y }: Point): Point {
    const view = this.view;
    return { x: view.x + x / this.#zoom, y: view.y + y / this.#zoom };
  }

  toScreen({ x, y }: Point): Point {
    const view = this.view;
    return { x: (x - view.x) * this.#zoom, y: (y - view.y) * this.#zoom };
  }

  /** @internal The stage keeps it the size of its element. */
  resize(width: number, height: number): void {
    this.#width = Math.max(1, width);
    this.#height = Math.max(1, height);
    this.panBy(0, 0);
  }

  /** Holds from now on, and moves the view at once if it must. */
  limit(limits: CameraLimits): void {
    this.#limits = limits;
    this.panBy(0, 0);
  }

  /** Centres the view on a point of the world, as nearly as the limits allow. */
  lookAt({ x, y }: Point, zoom = this.#zoom): void {
    this.#zoom = this.#allowed(zoom);
    const bounds = this.#limits?.bounds;
    const { width, height } = this.view;
    this.#x = bounds ? centreWithin(x, width, bounds.x, bounds.width) : x;
    this.#y = bounds ? centreWithin(y, height, bounds.y, bounds.height) : y;
  }

  /** Moves the view some of the way to a point: half of it in each `halfLife` of seconds. */
  follow({ x, y }: Point, seconds: number, halfLife = 0.12): void {
    const share = 1 - 0.5 ** (seconds / halfLife);
    this.lookAt({ x: lerp(this.#x, x, share), y: lerp(this.#y, y, share) });
  }

  /** Moves the view by screen pixels. */
  panBy(dx: number, dy: number): void {
    this.lookAt({ x: this.#x + dx / this.#zoom, y: this.#y + dy / this.#zoom });
  }

  /** Zooms by a factor, keeping what is under a screen point there. */
  zoomBy(factor: number, about: Point = { x: this.#width / 2, y: this.#height / 2 }): void {
    const fixed = this.toWorld(about);
    const zoom = this.#allowed(this.#zoom * factor);
    const shrink = this.#zoom / zoom;
    this.lookAt(
      { x: fixed.x + (this.#x - fixed.x) * shrink, y: fixed.y + (this.#y - fixed.y) * shrink },
      zoom,
    );
  }

  /** Pans just enough to bring a point of the world `margin` pixels inside the screen. */
  reveal(point: Point, margin: number): void {
    const { x, y } = this.toScreen(point);
    const marginX = Math.min(margin, this.#width / 2);
    const marginY = Math.min(margin, this.#height / 2);
    this.panBy(
      x - clamp(x, marginX, this.#width - marginX),
      y - clamp(y, marginY, this.#height - marginY),
    );
  }

  #allowed(zoom: number): number {
    return this.#limits ? clamp(zoom, this.#limits.leastZoom, this.#limits.mostZoom) : zoom;
  }
}

/** Along one axis: the nearest centre to `wanted` for a view that is to stay within a stretch. */
function centreWithin(wanted: number, shown: number, start: number, length: number): number {
  return shown >= length
    ? start + length / 2
    : clamp(wanted, start + shown / 2, start + length - shown / 2);
}
