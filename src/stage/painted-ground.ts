import { Container, ImageSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { type Box, widen } from '../math/index.ts';
import type { Camera } from './camera.ts';
import { createCanvas } from './canvas.ts';
import { Chunks } from './chunks.ts';

/** Paints an area opaquely, in units of the world, and alike wherever two areas meet. */
export type Painter = (context: CanvasRenderingContext2D, area: Box) => void;

const CHUNK_SIZE = 8;
/** Pixels a unit. Steps keep a slow zoom from repainting at every frame. */
const DENSITIES = [16, 24, 32, 40, 48, 64, 96, 128, 192, 256];
/** Each chunk paints this many pixels of its neighbours and shows half of them: no seam can open. */
const GUTTER = 4;

interface Chunk {
  readonly area: Box;
  readonly sprite: Sprite;
  density: number;
}

/** Ground drawn by code, in cached chunks that are repainted to stay sharp as the zoom changes. */
export class PaintedGround {
  readonly container = new Container();
  readonly #paint: Painter;
  readonly #chunks = new Chunks<Chunk>(
    CHUNK_SIZE,
    (area) => ({ area, sprite: this.container.addChild(new Sprite()), density: 0 }),
    ({ sprite }) => {
      if (!sprite.destroyed) sprite.destroy({ texture: true, textureSource: true });
    },
  );
  #lastZoom = 0;

  /** The textures are freed when the signal aborts. */
  constructor(paint: Painter, signal: AbortSignal) {
    this.#paint = paint;
    signal.addEventListener('abort', () => this.#chunks.clear());
  }

  /** Paints what has come into view, and sharpens one chunk if the zoom is at rest. */
  update({ view, zoom }: Camera): void {
    const density =
      DENSITIES.find((step) => step >= zoom * devicePixelRatio) ?? Math.max(...DENSITIES);
    let maySharpen = zoom === this.#lastZoom;
    this.#lastZoom = zoom;

    for (const chunk of this.#chunks.within(view)) {
      if (chunk.density === density || (chunk.density > 0 && !maySharpen)) continue;
      this.#repaint(chunk, density);
      maySharpen = false;
    }
  }

  #repaint(chunk: Chunk, density: number): void {
    const { area, sprite } = chunk;
    const painted = widen(area, GUTTER / density);
    const pixels = CHUNK_SIZE * density + 2 * GUTTER;
    const context = createCanvas(pixels, pixels, { alpha: false, willReadFrequently: true });
    context.setTransform(
      density,
      0,
      0,
      density,
      GUTTER - area.x * density,
      GUTTER - area.y * density,
    );
    this.#paint(context, painted);

    const old = sprite.texture;
    sprite.texture = new Texture({
      source: new ImageSource({ resource: context.canvas }),
      frame: new Rectangle(GUTTER / 2, GUTTER / 2, pixels - GUTTER, pixels - GUTTER),
    });
    if (chunk.density > 0) old.destroy(true);
    const shown = widen(area, GUTTER / 2 / density);
    sprite.position.set(shown.x, shown.y);
    sprite.scale.set(1 / density);
    chunk.density = density;
  }
}
