function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Cosmetic chance: the same place and topic always give the same rolls. */
export class Luck {
  #state: number;

  /** `x` and `y` are whole numbers. */
  constructor(topic: string, x: number, y: number) {
    let seed = 0;
    for (let i = 0; i < topic.length; i++) seed = Math.imul(seed, 31) + topic.charCodeAt(i);
    this.#state = scramble(scramble(scramble(seed) + x) + y);
  }

  between(least: number, most: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return least + ((most - least) * (scramble(this.#state) >>> 0)) / 2 ** 32;
  }

  /** A value within `spread` of `middle`. */
  around(middle: number, spread: number): number {
    return this.between(middle - spread, middle + spread);
  }

  /** True with these odds, from 0 to 1. */
  chance(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  pick<Option>(options: readonly Option[]): Option {
    return options[Math.floor(this.between(0, options.length))];
  }
}

/** A value from 0 to 1 that changes smoothly over about one unit, for things that cluster. */
export function drift(topic: string, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const corner = (dx: number, dy: number) => new Luck(topic, left + dx, top + dy).between(0, 1);
  const blend = (from: number, to: number, part: number) =>
    from + (to - from) * part * part * (3 - 2 * part);
  return blend(
    blend(corner(0, 0), corner(1, 0), x - left),
    blend(corner(0, 1), corner(1, 1), x - left),
    y - top,
  );
}
