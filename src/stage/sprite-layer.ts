import { Container, Sprite } from 'pixi.js';
import type { Picture } from './picture.ts';
import { type Shader, Shading } from './shading.ts';

/** How a picture is drawn, where that is not plainly. */
export interface SpriteLook {
  readonly scale?: number;
  /** Multiplies the height alone, to squash and stretch. */
  readonly stretch?: number;
  readonly flip?: boolean;
  readonly rotation?: number;
  readonly tint?: number;
  readonly alpha?: number;
  /** Such as `glow()`. The canvas renderer draws the picture without it. */
  readonly shader?: Shader;
  /** How far an animated picture or a shader has played. Without it, it loops by the page's clock. */
  readonly seconds?: number;
}

const PLAIN: SpriteLook = {};

const secondsOf = (look: SpriteLook) => look.seconds ?? performance.now() / 1000;

/**
 * Sprites drawn afresh each frame from a pool. A view says what is there now, and keeps no sprite
 * that could fall out of step with the state. Use it where sprites take shaders or are hit-tested;
 * for thousands of them, use a `SpriteBatch`.
 *
 * @example
 * for (const orc of state.orcs) layer.draw(orcPicture, orc.x, orc.y);
 * layer.finish();
 */
export class SpriteLayer {
  readonly container: Container;
  readonly #pool: Sprite[] = [];
  readonly #shading = new Shading();
  #used = 0;
  #shown = 0;

  /** In a sorted layer, what stands lower on the screen is in front. */
  constructor({ sorted = false } = {}) {
    this.container = new Container({ sortableChildren: sorted });
  }

  /** Shows a picture in this frame, with its origin on a point of the world. */
  draw(picture: Picture, x: number, y: number, look = PLAIN): void {
    const { texture, box, frame } = picture.after?.(secondsOf(look)) ?? picture;
    if (this.#used === this.#pool.length) this.#pool.push(this.container.addChild(new Sprite()));
    const sprite = this.#pool[this.#used++];
    if (sprite.texture !== texture) {
      sprite.texture = texture;
      sprite.anchor = texture.defaultAnchor ?? 0;
    }
    const scale = ((look.scale ?? 1) * box.width) / frame.width;
    sprite.visible = true;
    sprite.position.set(x, y);
    sprite.scale.set(look.flip ? -scale : scale, scale * (look.stretch ?? 1));
    sprite.rotation = look.rotation ?? 0;
    sprite.alpha = look.alpha ?? 1;
    // PixiJS parses a colour at each assignment, even of the same one.
    const tint = look.tint ?? 0xffffff;
    if (sprite.tint !== tint) sprite.tint = tint;
    if (look.shader) this.#shading.put(sprite, look.shader, secondsOf(look));
    else if (sprite.filters) sprite.filters = null;
    if (this.container.sortableChildren) sprite.zIndex = y;
  }

  /** Ends the frame: hides what was not drawn again. */
  finish(): void {
    for (let at = this.#used; at < this.#shown; at++) this.#pool[at].visible = false;
    this.#shown = this.#used;
    this.#used = 0;
    this.#shading.finish();
  }
}
