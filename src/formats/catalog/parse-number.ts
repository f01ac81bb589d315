import { quote } from '../wording.ts';
import { BadValue } from './bad-value.ts';

/** The bounds of a number. Without `least` or `above`, it starts at 0. */
export interface NumberRange {
  readonly least?: number;
  /** A lower bound that is itself left out. */
  readonly above?: number;
  readonly most: number;
}

export interface NumberForm extends NumberRange {
  readonly whole?: boolean;
  /** Whether `10%` may stand for 0.1. */
  readonly percent?: boolean;
}

const NUMBER = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+))(?:e([+-]?\d{1,3}))?\s*(%?)$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:[.,'_ ]\d{3})+(?:[.,]\d+)?$/;
export const COMMA_OR_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
/** In `1.500` the last zero says nothing as a decimal, so the point may well mark thousands. */
const POINT_OR_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d\d0$/;
const LARGE = 1_000_000;

/** Reads a number as people write it, and refuses what could mean two things. */
export function parseNumber(written: string, what: string, form: NumberForm): number {
  // East Asian keyboards type digits and signs at full width.
  const text = written.replace(/[％-９]+/g, (wide) => wide.normalize('NFKC'));
  const runsToThousands = form.whole || form.most >= LARGE;
  if (COMMA_OR_THOUSANDS.test(text) || (runsToThousands && POINT_OR_THOUSANDS.test(text))) {
    const readings = `${text.replace(/[.,]/, '')} or ${Number(text.replace(',', '.'))}`;
    const mark = text.includes(',') ? 'comma' : 'point';
    throw new BadValue(
      `${quote(text)} is ambiguous, as a ${mark} can mark thousands or decimals; write ${readings}`,
    );
  }

  const value = toNumber(text, form);
  if (fits(value, form)) return value;
  throw new BadValue(
    `${what} must be ${describe(form)}, not ${quote(text)}${hintFor(text, value, form)}`,
  );
}

function hintFor(text: string, value: number, form: NumberForm): string {
  if (Number.isNaN(value)) return GROUPED.test(text) ? '; write it without separators' : '';
  const mayLackSign = form.percent && /^\d+$/.test(text) && fits(value / 100, form);
  return mayLackSign ? `; for a percentage, write ${text}%` : '';
}

function toNumber(text: string, form: NumberForm): number {
  const match = NUMBER.exec(text);
  if (!match) return Number.NaN;
  const [, digits, exponent = '0', percent] = match;
  if (percent && !form.percent) return Number.NaN;
  // Moving the point gives the very number that the decimal does; 0.7 / 100 is not 0.007.
  const value = Number(`${digits.replace(',', '.')}e${Number(exponent) - (percent ? 2 : 0)}`);
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  return value + 0;
}

function fits(value: number, { least = 0, above, most, whole }: NumberForm): boolean {
  const highEnough = above === undefined ? value >= least : value > above;
  return highEnough && value <= most && (!whole || Number.isInteger(value));
}

function describe({ least = 0, above, most, whole }: NumberForm): string {
  const bounds = above === undefined ? `from ${least} to` : `above ${above} and at most`;
  return `${whole ? 'a whole number' : 'a number'} ${bounds} ${most}`;
}
