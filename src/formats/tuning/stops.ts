import type { Figure } from './model.ts';

/** A slider reaches this many times what is written. Anything beyond can be typed. */
const REACH = 3;

/** The texts that a slider offers for a figure: rising, in its own style, and all sound. */
export function stopsOf(figure: Figure): string[] {
  const written = numberIn(figure.text);
  const size = Math.abs(written) || 3;
  const textOf = (number: number) => {
    const digits = String(Number(number.toPrecision(12)));
    const sign = / ?%$/.exec(figure.text)?.[0] ?? '';
    return (figure.text.includes(',') ? digits.replace('.', ',') : digits) + sign;
  };
  const takes = (number: number) => figure.read(textOf(number)) !== undefined;

  // Two digits' worth, unless the property takes only whole numbers.
  const fine = Number(`1e${Number(size.toExponential().split('e')[1]) - 1}`);
  const step = takes(written + fine) || takes(written - fine) ? fine : Math.max(1, fine);
  const steps = Math.max(10, Math.round((REACH * size) / step));
  const first = written < 0 ? -steps : 0;
  const numbers = Array.from({ length: steps - first + 1 }, (_, at) => (first + at) * step);
  const texts = numbers.map(textOf).filter((text) => numberIn(text) !== written);

  let highest = Number.NEGATIVE_INFINITY;
  return [...texts, figure.text]
    .sort((a, b) => numberIn(a) - numberIn(b))
    .filter((text) => {
      const value = figure.read(text);
      if (typeof value !== 'number') return value !== undefined;
      // As a chance, 2 is less than 0.9.
      if (value <= highest && text !== figure.text) return false;
      highest = value;
      return true;
    });
}

export function numberIn(text: string): number {
  return Number.parseFloat(text.replace(',', '.'));
}
