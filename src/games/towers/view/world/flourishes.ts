import type { Point } from 'gridwright/math';
import { Particles, type Picture, type Spray } from 'gridwright/stage';
import type { Art } from '../art.ts';
import type { Frame } from './frame.ts';
import { Lightning } from './lightning.ts';

const SCORCH_SECONDS = 20;
export const COLOUR = {
  dust: 0xf3dfb4,
  smoke: 0x6f6678,
  gold: 0xffd84d,
  harm: 0xff8a70,
  ice: 0xc9f3ff,
  life: 0x9df07a,
  curse: 0xb98aff,
};

/** The ripples, bursts, bolts and floating numbers that effects are made of. */
export class Flourishes {
  readonly air = new Particles(500);
  readonly lightning = new Lightning();
  readonly #art: Art;
  readonly #scorches = new Particles(60);
  readonly #ripples = new Particles(60);

  constructor(art: Art) {
    this.#art = art;
  }

  clear(): void {
    for (const effect of [this.#scorches, this.#ripples, this.air, this.lightning]) effect.clear();
  }

  /** Scorch marks age with the battle. The rest play out in a pause too, where building goes on. */
  drawFlat({ flat, seconds }: Frame, battleSeconds: number): void {
    this.#scorches.draw(flat, battleSeconds);
    this.#ripples.draw(flat, Math.max(seconds, battleSeconds));
  }

  drawAbove(frame: Frame, battleSeconds: number): void {
    this.lightning.draw(frame, Math.max(frame.seconds, battleSeconds));
    this.air.draw(frame.above, Math.max(frame.seconds, battleSeconds));
  }

  ripple(from: Point, radius: number, tint: number): void {
    this.#ripples.add({
      ...at(from),
      picture: this.#art.ring,
      life: 0.7,
      scale: [0.3, radius],
      tint,
      alpha: 0.8,
    });
  }

  /** A ripple that carries some small pictures outwards. */
  wave(from: Point, radius: number, picture: Picture, tint: number): void {
    this.ripple(from, radius, tint);
    this.scatter(from, picture, 6, radius * 0.8, {
      life: 0.8,
      hop: 0.35,
      size: 0.5,
      growth: 1.8,
      squash: 1,
    });
  }

  impact(where: Point, splash: number): void {
    const { things, ring } = this.#art;
    if (splash === 0) {
      this.air.add({
        ...above(where, 0.3),
        picture: things.spark,
        life: 0.15,
        scale: [0.6, 1.4],
        spin: 1,
      });
      return;
    }
    const flip = Math.random() < 0.5;
    this.#scorches.add({
      ...at(where),
      picture: things.scorch,
      life: SCORCH_SECONDS,
      fade: 1,
      alpha: 0.7,
      scale: [splash * 0.8, splash * 0.8],
      flip,
    });
    this.#ripples.add({
      ...at(where),
      picture: ring,
      life: 0.35,
      scale: [0.3, splash + 0.2],
      tint: COLOUR.dust,
    });
    this.scatter(above(where, 0.55), things.puff, 3, 0.35, {
      tints: [COLOUR.smoke],
      size: 0.6,
      growth: 2.2,
      life: 0.8,
      alpha: 0.8,
    });
    this.air.add({
      ...above(where, 0.3),
      picture: things.burst,
      life: 0.32,
      scale: [0.3, splash],
      spin: flip ? 0.4 : -0.4,
      fade: 0.35,
    });
    this.scatter(where, things.puff, 6, splash * 0.8, { size: 0.3, growth: 2 });
  }

  /** Sends some pictures outwards, in a ring that lies on the ground. */
  scatter(from: Point, picture: Picture, count: number, reach: number, look: Partial<Spray>): void {
    const spray: Spray = {
      count,
      reach: [0.7 * reach, reach],
      life: [0.4, 0.6],
      squash: 0.55,
      ...look,
    };
    this.air.burst(picture, spray, from);
  }

  /** An icon and a number that rise from a point. */
  float(from: Point, icon: Picture, text: string, tint: number): void {
    const rise = { y: from.y - 0.7, dy: -0.7, life: 1.1, fade: 0.3 };
    const left = from.x - 0.15 * text.length;
    this.air.add({ ...rise, x: left - 0.05, picture: icon, hop: 0.12 });
    [...text].forEach((glyph, index) => {
      const picture = this.#art.glyphs.get(glyph);
      if (picture) this.air.add({ ...rise, x: left + 0.35 + 0.3 * index, picture, tint });
    });
  }
}

export function at({ x, y }: Point): Point {
  return { x, y };
}

export function above({ x, y }: Point, height: number): Point {
  return { x, y: y - height };
}
