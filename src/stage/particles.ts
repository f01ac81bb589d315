import { clamp, lerp, type Point } from '../math/index.ts';
import { particlesOf, type Spray } from './emitter.ts';
import type { Picture } from './picture.ts';
import type { SpriteLayer } from './sprite-layer.ts';

/** A picture that flies, grows and fades, and means nothing to the rules. Times are in seconds. */
export interface Particle {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
  readonly life: number;
  readonly delay?: number;
  /** How far it goes in its life, quickly at first. */
  readonly dx?: number;
  readonly dy?: number;
  /** How high it hops on the way. */
  readonly hop?: number;
  /** At its start and at its end. */
  readonly scale?: readonly [number, number];
  /** How far it turns in its life, in radians. */
  readonly spin?: number;
  readonly flip?: boolean;
  readonly tint?: number;
  readonly alpha?: number;
  /** The last share of its life, over which it fades. The default is a half. */
  readonly fade?: number;
}

/** The particles in the air, which it ages and draws. */
export class Particles {
  readonly #most: number;
  #alive: { readonly particle: Particle; age: number }[] = [];

  /** Past `most`, the oldest make way. */
  constructor(most: number) {
    this.#most = most;
  }

  add(particle: Particle): void {
    if (this.#alive.push({ particle, age: -(particle.delay ?? 0) }) > this.#most) {
      this.#alive.shift();
    }
  }

  /** Sprays some pictures from a place, turned by its `angle`. */
  burst(
    picture: Picture,
    spray: Spray,
    from: Point & { readonly angle?: number },
    count = spray.count,
  ): void {
    for (const particle of particlesOf(spray, picture, from, count)) this.add(particle);
  }

  clear(): void {
    this.#alive = [];
  }

  /** Ages them all, and draws those that are alive. */
  draw(layer: SpriteLayer, seconds: number): void {
    this.#alive = this.#alive.filter(({ particle, age }) => age < particle.life);
    for (const entry of this.#alive) {
      if (entry.age >= 0) drawAt(layer, entry.particle, entry.age / entry.particle.life);
      entry.age += seconds;
    }
  }
}

function drawAt(layer: SpriteLayer, particle: Particle, progress: number): void {
  const {
    x,
    y,
    dx = 0,
    dy = 0,
    hop = 0,
    scale = [1, 1],
    spin = 0,
    alpha = 1,
    fade = 0.5,
  } = particle;
  const eased = 1 - (1 - progress) ** 3;
  const height = 4 * hop * progress * (1 - progress);
  layer.draw(particle.picture, x + dx * eased, y + dy * eased - height, {
    scale: lerp(scale[0], scale[1], eased),
    rotation: spin * eased,
    seconds: progress * particle.life,
    flip: particle.flip,
    tint: particle.tint,
    alpha: alpha * clamp((1 - progress) / fade, 0, 1),
  });
}
