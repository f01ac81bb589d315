import fc from 'fast-check';
import { Countryside } from './countryside.ts';
import type { Ground } from './plan.ts';

const GROUNDS: Record<string, Ground> = {
  '.': 'grass',
  '#': 'road',
  Y: 'yard',
  W: 'water',
  R: 'rock',
  T: 'tree',
  P: 'pine',
};

/** Rows are separated by `/`. */
export function landOf(text: string, squared = false): Countryside {
  const rows = text.split('/');
  const groundAt = (x: number, y: number) => GROUNDS[rows[y]?.[x]] ?? 'wilds';
  return new Countryside({
    width: rows[0].length,
    height: rows.length,
    green: 0,
    squared,
    groundAt,
  });
}

const tile = fc.constantFrom(...'.....####TTTPPRWWWYY');

const anyLand = fc
  .integer({ min: 1, max: 12 })
  .map((width) => fc.string({ unit: tile, minLength: width, maxLength: width }))
  .chain((row) => fc.tuple(fc.array(row, { minLength: 1, maxLength: 9 }), fc.boolean()))
  .map(([rows, squared]) => landOf(rows.join('/'), squared));

export function forAnyLand(check: (land: Countryside) => void): void {
  fc.assert(fc.property(anyLand, check), { seed: 1, numRuns: 60 });
}
