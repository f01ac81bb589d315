import type { Filter, Sprite } from 'pixi.js';

/** What a `SpriteLook` may draw its picture through. It is cheap to make, so it may change each frame. */
export interface Shader<Made extends Filter = Filter> {
  /** Shaders with one key can be tuned from each other's filters. */
  readonly key: string;
  make(): Made;
  tune?(filter: Made, seconds: number): void;
}

/** The filters of a layer's sprites, from a pool, as each sprite may have settings of its own. */
export class Shading {
  readonly #pools = new Map<string, { readonly filters: Filter[]; used: number }>();

  put(sprite: Sprite, shader: Shader, seconds: number): void {
    const pool = this.#pools.get(shader.key) ?? { filters: [], used: 0 };
    this.#pools.set(shader.key, pool);
    // Unless it inherits, a filter is soft on a dense screen.
    if (pool.used === pool.filters.length)
      pool.filters.push(Object.assign(shader.make(), { resolution: 'inherit' }));
    const filter = pool.filters[pool.used++];
    shader.tune?.(filter, seconds);
    if (sprite.filters?.[0] !== filter) sprite.filters = [filter];
  }

  /** Ends the frame. */
  finish(): void {
    for (const pool of this.#pools.values()) pool.used = 0;
  }
}
