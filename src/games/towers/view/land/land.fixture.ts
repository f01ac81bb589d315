import fc from 'fast-check';
import { MODES, type Mode, TILE, type Tile } from '../../rules/level.ts';
import { Land } from './land.ts';

/** Rows are separated by `/`. */
export function landOf(text: string, mode: Mode = 'road'): Land {
  const rows = text.split('/');
  const lairs = rows.flatMap((row, y) =>
    [...row].flatMap((tile, x): Tile[] => (tile === TILE.lair ? [[x, y]] : [])),
  );
  return new Land({ rows, lairs }, mode);
}

const tile = fc.constantFrom(...'.....####TTTPPRWWWLC');

/** Any jumble of tiles, playable or not. */
const anyLand = fc
  .integer({ min: 1, max: 12 })
  .map((width) => fc.string({ unit: tile, minLength: width, maxLength: width }))
  .chain((row) =>
    fc.tuple(fc.array(row, { minLength: 1, maxLength: 9 }), fc.constantFrom(...MODES)),
  )
  .map(([rows, mode]) => landOf(rows.join('/'), mode));

export function forAnyLand(check: (land: Land) => void): void {
  fc.assert(fc.property(anyLand, check), { seed: 1, numRuns: 40 });
}
