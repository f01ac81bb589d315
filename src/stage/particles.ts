import { clamp, lerp, type Placed } from '../math/index.ts';
import { mixColours } from '../math/internal.ts';
import { along, type Curve, type Curves } from './curve.ts';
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
  /** Multiplies its way up and down. */
  readonly squash?: number;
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
  readonly curves?: Curves;
}

/** What goes on after a burst. */
interface Flow {
  readonly picture: Picture;
  readonly spray: Spray;
  readonly from: Placed;
  age: number;
}

/** The particles in the air, which it ages and draws. */
export class Particles {
  readonly #most: number;
  #alive: { readonly particle: Particle; age: number }[] = [];
  #flows: Flow[] = [];

  /** Past `most`, the oldest make way. */
  constructor(most: number) {
    this.#most = most;
  }

  add(particle: Particle): void {
    if (this.#alive.push({ particle, age: -(particle.delay ?? 0) }) > this.#most) {
      this.#alive.shift();
    }
  }

  /**
   * Sprays some pictures from a place, turned by its `angle`. A spray with a `rate` goes on for its
   * `duration`, from wherever that place has moved to.
   */
  burst(picture: Picture, spray: Spray, from: Placed, count = spray.count ?? 0): void {
    this.#emit(picture, spray, from, count);
    if (spray.rate && spray.duration) this.#flows.push({ picture, spray, from, age: 0 });
  }

  /** Sprays as many as are due in some seconds, such as those of a frame. */
  stream(picture: Picture, spray: Spray, from: Placed, seconds: number): void {
    if (spray.rate === undefined)
      throw new TypeError('A stream needs a "rate": how many a second.');
    const due = spray.rate * seconds;
    this.#emit(picture, spray, from, Math.floor(due + Math.random()));
  }

  clear(): void {
    this.#alive = [];
    this.#flows = [];
  }

  /** Ages them all, and draws those that are alive. */
  draw(layer: Pick<SpriteLayer, 'draw'>, seconds: number): void {
    this.#flows = this.#flows.filter((flow) => this.#advance(flow, seconds));
    this.#alive = this.#alive.filter(({ particle, age }) => age < particle.life);
    for (const entry of this.#alive) {
      if (entry.age >= 0) drawAt(layer, entry.particle, entry.age / entry.particle.life);
      entry.age += seconds;
    }
  }

  /** Says whether it goes on. Its total is the same at any frame rate. */
  #advance(flow: Flow, seconds: number): boolean {
    const { rate = 0, duration = 0 } = flow.spray;
    const sent = Math.round(rate * flow.age);
    flow.age = Math.min(flow.age + seconds, duration);
    this.#emit(flow.picture, flow.spray, flow.from, Math.round(rate * flow.age) - sent);
    return flow.age < duration;
  }

  #emit(picture: Picture, spray: Spray, from: Placed, count: number): void {
    for (const particle of particlesOf(spray, picture, from, count)) this.add(particle);
  }
}

function drawAt(layer: Pick<SpriteLayer, 'draw'>, particle: Particle, progress: number): void {
  const { x, y, dx = 0, dy = 0, squash = 1, hop = 0, scale = [1, 1], spin = 0 } = particle;
  const { alpha = 1, fade = 0.5, curves = {} } = particle;
  const now = (curve: Curve | undefined, usual: number) => (curve ? along(curve, progress) : usual);
  const eased = 1 - (1 - progress) ** 3;
  const [gone, swirl] = [now(curves.reach, eased), now(curves.angle, 0)];
  const [cos, sin] = [gone * Math.cos(swirl), gone * Math.sin(swirl)];
  const height = hop * now(curves.hop, 4 * progress * (1 - progress));
  const down = (dx * sin + dy * cos) * squash - height;
  layer.draw(particle.picture, x + dx * cos - dy * sin, y + down, {
    scale: curves.size ? scale[0] * along(curves.size, progress) : lerp(...scale, eased),
    rotation: spin * now(curves.spin, eased),
    seconds: progress * particle.life,
    flip: particle.flip,
    tint: curves.tint ? along(curves.tint, progress, mixColours) : particle.tint,
    alpha: alpha * now(curves.alpha, clamp((1 - progress) / fade, 0, 1)),
  });
}
