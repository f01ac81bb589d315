import {
  type CanvasRenderer,
  type Container,
  RenderContainer,
  type Renderer,
  RendererType,
  type WebGLRenderer,
} from 'pixi.js';
import type { Picture } from '../picture.ts';
import type { SpriteLook } from '../sprite-layer.ts';
import { DepthOrder } from './depth-order.ts';
import { drawOnCanvas } from './draw-on-canvas.ts';
import { Instances } from './instances.ts';
import { PictureTable } from './picture-table.ts';
import { type Flock, SpriteList } from './sprite-list.ts';

const PLAIN = {};

/**
 * A `SpriteLayer` for crowds. Its sprites are rows of numbers and not objects, so tens of thousands
 * fit in a frame, but they take no shaders, `hitTest` does not find them, and its container has no bounds.
 *
 * @example
 * for (const orc of state.orcs) batch.draw(orcPicture, orc.x, orc.y);
 * batch.finish();
 */
export class SpriteBatch {
  readonly container: Container;
  readonly #list = new SpriteList();
  readonly #table = new PictureTable();
  readonly #depths: DepthOrder | undefined;
  #instances: Instances | undefined;

  /** In a sorted batch, what stands lower on the screen is in front. */
  constructor({ sorted = false } = {}) {
    this.#depths = sorted ? new DepthOrder() : undefined;
    this.container = new RenderContainer((renderer) => this.#render(renderer));
    this.container.once('destroyed', () => this.#instances?.destroy());
  }

  /** Shows a picture in this frame, with its origin on a point of the world. */
  draw(picture: Picture, x: number, y: number, look: Omit<SpriteLook, 'shader'> = PLAIN): void {
    const { scale = 1, stretch = 1, flip, rotation = 0, tint = 0xffffff, alpha = 1 } = look;
    if (!(alpha > 0)) return;
    const list = this.#list;
    const shown = picture.after?.(look.seconds ?? performance.now() / 1000) ?? picture;
    const row = list.add();
    const { floats, words } = list;
    floats[row] = x;
    floats[row + 1] = y;
    floats[row + 2] = rotation;
    floats[row + 3] = flip ? -scale : scale;
    floats[row + 4] = scale * stretch;
    words[row + 5] = ((Math.min(1, alpha) * 255) << 24) | tint;
    words[row + 6] = this.#table.numberOf(shown) ?? this.#table.add(shown);
  }

  /** Ends the frame: what was drawn since the last one is shown in its place. */
  finish(): void {
    this.#list.finish();
  }

  #render(renderer: Renderer): void {
    const list = this.#list;
    if (list.count === 0) return;
    const flock: Flock = { list, table: this.#table, order: this.#depths?.of(list) };
    // Testing by class would fetch both renderers.
    if (renderer.type === RendererType.CANVAS) {
      drawOnCanvas(renderer as CanvasRenderer, this.container, flock);
    } else {
      this.#instances ??= new Instances();
      this.#instances.draw(renderer as WebGLRenderer, this.container, flock);
    }
  }
}
