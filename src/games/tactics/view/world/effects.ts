import type { Point } from 'gridwright/math';
import { Particles, type SpriteLayer } from 'gridwright/stage';
import type { Art } from '../art.ts';

export const INK = {
  damage: 0xffffff,
  critical: 0xffd84a,
  heal: 0x9cf59a,
  skill: 0xa8e0ff,
  plain: 0xd8d0e0,
};

const DEBRIS = {
  life: [0.45, 0.7],
  reach: 0.6,
  squash: 0.67,
  hop: 0.25,
  spin: [-2, 2],
  growth: 0.55,
} as const;

/** Sparks, dust and floating words. Each is given the top left corner of a tile. */
export class Effects {
  readonly #art: Art;
  readonly #particles = new Particles(200);

  constructor(art: Art) {
    this.#art = art;
  }

  float({ x, y }: Point, text: string, tint: number, size = 0.36): void {
    const picture = this.#art.atlas.addLettering(text, size);
    this.#particles.add({
      picture,
      x: x + 0.5,
      y: y - 0.05,
      dy: -0.55,
      life: 1.1,
      scale: [0.6, 1.1],
      tint,
      fade: 0.3,
    });
  }

  impact({ x, y }: Point, isCritical: boolean, slash?: { readonly flip: boolean }): void {
    const at = { x: x + 0.5, y: y + 0.35 };
    const size = isCritical ? 1.5 : 0.9;
    this.#particles.add({
      picture: this.#art.still('burst'),
      ...at,
      life: 0.25,
      scale: [0.4 * size, size],
    });
    if (slash)
      this.#particles.add({
        picture: this.#art.still('slash'),
        ...at,
        ...slash,
        life: 0.22,
        scale: [0.8, 1.15],
      });
    this.scatter({ x, y }, 'spark', isCritical ? 10 : 4);
  }

  scatter({ x, y }: Point, thing: 'spark' | 'puff' | 'chip' | 'icon-star', count: number): void {
    const spray = { ...DEBRIS, count, size: thing === 'icon-star' ? 0.5 : 0.9 };
    this.#particles.burst(this.#art.still(thing), spray, { x: x + 0.5, y: y + 0.5 });
  }

  glimmer({ x, y }: Point): void {
    for (let index = 0; index < 7; index++) {
      this.#particles.add({
        picture: this.#art.still('glimmer'),
        ...{ x: x + 0.15 + 0.7 * Math.random(), y: y + 0.4 + 0.4 * Math.random() },
        ...{ dy: -0.7, life: 0.7, delay: 0.05 * index, scale: [0.4, 0.9] },
      });
    }
  }

  draw(layer: SpriteLayer, seconds: number): void {
    this.#particles.draw(layer, seconds);
  }

  clear(): void {
    this.#particles.clear();
  }
}
