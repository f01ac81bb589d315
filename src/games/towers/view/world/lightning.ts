import { lerp, type Point, randomBetween, seedRandom } from 'gridwright/math';
import type { Frame } from './frame.ts';

const SECONDS = 0.22;
const MOST_BOLTS = 40;
/** A kink comes this often, and strays this far, in tiles. */
const KINK = { spacing: 0.4, reach: 0.17 };
/** The length of the picture that a stretch is drawn with. */
const BEAM = 0.25;
const STROKES = [
  { tint: 0x7a4be0, width: 1, alpha: 0.75 },
  { tint: 0xfff7b0, width: 0.42, alpha: 1 },
];

/** Bolts, which the rules are done with in the tick that they strike. */
export class Lightning {
  readonly #random = seedRandom(2);
  #bolts: { readonly kinks: Point[]; age: number }[] = [];

  add(through: readonly Point[]): void {
    if (this.#bolts.length >= MOST_BOLTS) return;
    const stray = () => randomBetween(this.#random, -KINK.reach, KINK.reach);
    const kinks = through.flatMap((to, at) => {
      const from = through[at - 1] ?? to;
      const count = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / KINK.spacing);
      const between = Array.from({ length: count }, (_, kink) => ({
        x: lerp(from.x, to.x, (kink + 1) / (count + 1)) + stray(),
        y: lerp(from.y, to.y, (kink + 1) / (count + 1)) + stray(),
      }));
      return [...between, to];
    });
    this.#bolts.push({ kinks, age: 0 });
  }

  clear(): void {
    this.#bolts = [];
  }

  draw({ art, above }: Frame, seconds: number): void {
    this.#bolts = this.#bolts.filter(({ age }) => age < SECONDS);
    for (const bolt of this.#bolts) {
      const fading = Math.min(1, 2 * (1 - bolt.age / SECONDS));
      for (const { tint, width, alpha } of STROKES) {
        bolt.kinks.slice(1).forEach((to, at) => {
          const from = bolt.kinks[at];
          const scale = (Math.hypot(to.x - from.x, to.y - from.y) + 0.04) / BEAM;
          above.draw(art.beam, (from.x + to.x) / 2, (from.y + to.y) / 2, {
            rotation: Math.atan2(to.y - from.y, to.x - from.x),
            scale,
            stretch: width / scale,
            tint,
            alpha: alpha * fading,
          });
        });
      }
      bolt.age += seconds;
    }
  }
}
