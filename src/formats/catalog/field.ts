import { foldName } from '../fold-name.ts';
import { quote, unknownWord } from '../wording.ts';
import { BadValue } from './bad-value.ts';
import { type NumberForm, type NumberRange, parseNumber } from './parse-number.ts';

/** Turns a line's text into a value, or throws `BadValue`. Messages call the value `what`. */
type Parse<T> = (text: string, what: string) => T;

interface Traits<T> {
  /** Without one, the property is required. */
  readonly fallback?: { readonly value: T };
  /** Whether the value is prose, in which a `#` need not start a comment. */
  readonly isProse?: boolean;
  /** The bounds of a value that is one number. */
  readonly range?: NumberForm;
  /** The choices of a value that is one of some words. */
  readonly words?: readonly string[];
}

/** A property that is given once. */
export class Field<T> {
  /** Reads one value, as within a `custom` field. Throws `BadValue`. */
  readonly parse: Parse<T>;
  /** @internal */
  readonly traits: Traits<T>;

  /** @internal */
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

  /** The property takes a line for each value, and at least one unless `least` is 0. */
  repeated(most: number, { least = 1 }: { least?: 0 | 1 } = {}): RepeatedField<T> {
    const fallback = least === 0 ? { value: [] } : undefined;
    return { parse: this.parse, traits: { isProse: this.traits.isProse, fallback }, most };
  }
}

/** A property that is given on up to `most` lines, and read as a list. */
export interface RepeatedField<T> extends Pick<Field<T>, 'parse'> {
  /** @internal */
  readonly traits: Traits<readonly T[]>;
  readonly most: number;
}

function numberField(range: NumberForm): Field<number> {
  return new Field((text, what) => parseNumber(text, what, range), { range });
}

/** The kinds of value that a catalog's property can have. */
export const field = {
  number: (range: NumberRange) => numberField(range),

  whole: (range: NumberRange) => numberField({ ...range, whole: true }),

  /** A number that may also be written as a percentage. */
  fraction: (range: NumberRange) => numberField({ ...range, percent: true }),

  /** Whole per cent, written `90%`, `90` or `0.9`. A bare 1 could be either, and is refused. */
  percent: ({ least = 0, most }: Pick<NumberRange, 'least' | 'most'>) =>
    new Field(
      (text, what) => {
        const isMarked = text.endsWith('%');
        const wide = { least: -1_000, most: 1_000 };
        const number = parseNumber(isMarked ? text.slice(0, -1).trim() : text, what, wide);
        if (!isMarked && Math.abs(number) === 1) {
          throw new BadValue(`${quote(text)} is ambiguous; write ${number}% or ${100 * number}%`);
        }
        const percent = !isMarked && Math.abs(number) < 1 ? Number(`${number}e2`) : number;
        if (Number.isInteger(percent) && percent >= least && percent <= most) return percent;
        throw new BadValue(
          `${what} must be a whole percentage from ${least}% to ${most}%, not ${quote(text)}`,
        );
      },
      { range: { least, most, whole: true } },
    ),

  /** `yes` or `no`, also as spreadsheets and programmers write them. */
  yesOrNo: () =>
    new Field((text, what) => {
      const word = foldName(text);
      if (['yes', 'true', 'on', 'x', '1'].includes(word)) return true;
      if (['no', 'false', 'off', '-', '0'].includes(word)) return false;
      throw new BadValue(`${what} must be yes or no, not ${quote(text)}`);
    }),

  /** One word, folded by `foldName`. */
  name: () =>
    new Field((text, what) => {
      if (/\s/.test(text)) throw new BadValue(`${what} must be one word, not ${quote(text)}`);
      return foldName(text);
    }),

  /** One of `words`, which are folded already. A message calls it `noun`, as in "a shot". */
  oneOf: <const Word extends string>(words: readonly Word[], noun: string) => {
    const known = new Map<string, Word>(words.map((word) => [word, word]));
    return new Field(
      (text) => {
        const word = known.get(foldName(text));
        if (word === undefined) throw new BadValue(unknownWord(text, noun, words));
        return word;
      },
      { words },
    );
  },

  /** The rest of the line as written, such as a title. */
  text: () => new Field((text) => text.normalize('NFC'), { isProse: true }),

  /** A value with a syntax of its own. `parse` throws `BadValue` to refuse it. */
  custom: <T>(parse: Parse<T>) => new Field(parse),

  /** Like `custom`, for a value that may hold a `#`, as a colour or a sentence does. */
  customText: <T>(parse: Parse<T>) => new Field(parse, { isProse: true }),
};
