import { foldName } from '../fold-name.ts';
import { quote, unknownWord } from '../wording.ts';
import { BadValue } from './bad-value.ts';
import { parseNumber, type Range } from './parse-number.ts';

/** Turns a line's text into a value, or throws `BadValue`. Messages call the value `what`. */
type Parse<T> = (text: string, what: string) => T;

interface Traits<T> {
  /** Without one, the property is required. */
  readonly fallback?: { readonly value: T };
  /** Whether the value is prose, in which a `#` need not start a comment. */
  readonly isProse?: boolean;
}

/** A property that is given once. */
export class Field<T> {
  readonly parse: Parse<T>;
  readonly traits: Traits<T>;

  constructor(parse: Parse<T>, traits: Traits<T> = {}) {
    this.parse = parse;
    this.traits = traits;
  }

  /** The property may be left out, and then has this value. */
  default(value: T): Field<T> {
    return new Field(this.parse, { ...this.traits, fallback: { value } });
  }

  /** The property may be left out, and then is `undefined`. */
  optional(): Field<T | undefined> {
    return new Field<T | undefined>(this.parse, this.traits).default(undefined);
  }

  /** The property takes a line for each value, and at least one. */
  repeated(most: number): RepeatedField<T> {
    return { parse: this.parse, traits: { isProse: this.traits.isProse }, most };
  }
}

/** A property that is given on up to `most` lines, and read as a list. */
export interface RepeatedField<T> extends Pick<Field<T>, 'parse' | 'traits'> {
  readonly most: number;
}

/** The kinds of value that a catalog's property can have. */
export const field = {
  number: (range: Range) => new Field((text, what) => parseNumber(text, what, range)),

  whole: (range: Range) =>
    new Field((text, what) => parseNumber(text, what, { ...range, whole: true })),

  /** A number that may also be written as a percentage. */
  fraction: (range: Range) =>
    new Field((text, what) => parseNumber(text, what, { ...range, percent: true })),

  /** One word, folded by `foldName`. */
  name: () =>
    new Field((text, what) => {
      if (/\s/.test(text)) throw new BadValue(`${what} must be one word, not ${quote(text)}`);
      return foldName(text);
    }),

  /** One of `words`, which are folded already. A message calls it `noun`, as in "a shot". */
  oneOf: <const Word extends string>(words: readonly Word[], noun: string) => {
    const known = new Map<string, Word>(words.map((word) => [word, word]));
    return new Field((text) => {
      const word = known.get(foldName(text));
      if (word === undefined) throw new BadValue(unknownWord(text, noun, words));
      return word;
    });
  },

  /** The rest of the line as written, such as a title. */
  text: () => new Field((text) => text.normalize('NFC'), { isProse: true }),

  /** A value with a syntax of its own. `parse` throws `BadValue` to refuse it. */
  custom: <T>(parse: Parse<T>) => new Field(parse),
};
