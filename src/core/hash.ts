import { scramble } from '../math/index.ts';
import { fold } from './plain-data.ts';

const bits = new DataView(new ArrayBuffer(8));

/**
 * Folds numbers and text into 64 bits, the same in every engine. It tells states apart; it is no
 * defence against forgery. Stored replays hold its results, so the mixing can never change.
 */
export class Hasher {
  #low = 0x243f6a88;
  #high = 0x13198a2e;

  number(value: number): this {
    // Engines keep different bits for NaN; adding 0 turns -0 into 0.
    if (Number.isNaN(value)) return this.text('NaN');
    bits.setFloat64(0, value + 0);
    this.#mix(bits.getInt32(0));
    this.#mix(bits.getInt32(4));
    return this;
  }

  numbers(values: ArrayLike<number>): this {
    this.#mix(values.length);
    for (let at = 0; at < values.length; at++) this.number(values[at]);
    return this;
  }

  text(value: string): this {
    this.#mix(value.length);
    for (let at = 0; at < value.length; at++) this.#mix(value.charCodeAt(at));
    return this;
  }

  /** Sixteen hexadecimal digits. */
  finish(): string {
    const low = scramble(this.#low ^ scramble(this.#high));
    const high = scramble(this.#high ^ low);
    return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  }

  #mix(word: number): void {
    this.#low = scramble(this.#low ^ word);
    this.#high = (Math.imul(this.#high ^ (this.#high >>> 15), 0x2c1b3c6d) + this.#low) | 0;
  }
}

/** The hash of any plain data. The order of keys does not count, nor do undefined properties. */
export function hashOf(value: unknown): string {
  const join = (kind: string, parts: string[]) =>
    new Hasher().text(`${kind}(${parts.join()})`).finish();
  const root = fold<string>(value, {
    primitive: (primitive) =>
      typeof primitive === 'string' ? JSON.stringify(primitive) : String(primitive),
    typedArray: (array, name) => new Hasher().text(name).numbers(array).finish(),
    array: (items) => join('array', items),
    object: (entries) =>
      join(
        'object',
        entries
          .filter(([, item]) => item !== 'undefined')
          .map(([key, item]) => `${JSON.stringify(key)}:${item}`)
          .sort(),
      ),
  });
  return join('root', [root]);
}
