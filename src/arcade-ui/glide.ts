import { distance, lerp, type Placed, turnBetween } from '../math/index.ts';

/** What goes further than this in a tick has jumped, as over an edge that wraps. */
const LONGEST_STEP = 100;

/** Places what is drawn between its last two ticks, so that it moves smoothly on any screen. */
export class Glide {
  /** How far the picture is from the tick before to this one. */
  fraction = 1;
  readonly #asked = new Set<Placed>();
  #before = new Map<Placed, Required<Placed>>();

  /** Call it before the last tick of a frame. The rules change a thing in place, so it is its own key. */
  remember(): void {
    this.#before = new Map(
      Array.from(this.#asked, (thing) => [
        thing,
        { x: thing.x, y: thing.y, angle: thing.angle ?? 0 },
      ]),
    );
  }

  /** Call it before a frame is drawn. */
  begin(fraction: number): void {
    this.fraction = fraction;
    this.#asked.clear();
  }

  where(thing: Placed): Required<Placed> {
    const { x, y, angle = 0 } = thing;
    if (!Number.isFinite(x + y + angle))
      throw new RangeError(
        `Something is drawn at (${x}, ${y}), turned by ${angle}. Give it an x and a y.`,
      );
    this.#asked.add(thing);
    const before = this.#before.get(thing);
    if (!before || distance(before, thing) > LONGEST_STEP) return { x, y, angle };
    const turn = turnBetween(before.angle, angle);
    const { fraction } = this;
    return {
      x: lerp(before.x, x, fraction),
      y: lerp(before.y, y, fraction),
      angle: angle - turn * (1 - fraction),
    };
  }
}
