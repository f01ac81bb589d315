import fc from 'fast-check';
import { LOOKS, type Look } from '../../pack/looks.ts';

const SYMBOLS: Record<string, Look> = {
  '.': 'grass',
  '=': 'road',
  '~': 'water',
  b: 'bridge',
  '#': 'wall',
  _: 'floor',
  c: 'carpet',
  C: 'crates',
};

type Layout = [width: number, height: number, lookAt: (x: number, y: number) => Look];

/** Throws when asked about a tile beyond the map. */
function layoutOf(rows: readonly (readonly Look[])[]): Layout {
  const lookAt = (x: number, y: number) => {
    const look = rows[y]?.[x];
    if (!look) throw new RangeError(`There is no tile at ${x}, ${y}`);
    return look;
  };
  return [rows[0].length, rows.length, lookAt];
}

/** Rows are separated by `/`. */
export function drawn(text: string): Layout {
  return layoutOf(text.split('/').map((row) => [...row].map((symbol) => SYMBOLS[symbol])));
}

const anyLayout = fc
  .integer({ min: 1, max: 9 })
  .map((width) => fc.array(fc.constantFrom(...LOOKS), { minLength: width, maxLength: width }))
  .chain((row) => fc.array(row, { minLength: 1, maxLength: 7 }))
  .map(layoutOf);

/** Any jumble of tiles. */
export function forAnyLayout(check: (layout: Layout) => void): void {
  fc.assert(fc.property(anyLayout, check), { seed: 1, numRuns: 25 });
}
