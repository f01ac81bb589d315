import fc from 'fast-check';
import type { Landscape } from '../../pack/landscapes.ts';
import { MODES, type Mode, TILE, type Tile } from '../../rules/level.ts';
import { Land } from './land.ts';

/** Rows are separated by `/`. */
export function landOf(text: string, mode: Mode = 'road', landscape?: Landscape): Land {
  const rows = text.split('/');
  const lairs = rows.flatMap((row, y) =>
    [...row].flatMap((tile, x): Tile[] => (tile === TILE.lair ? [[x, y]] : [])),
  );
  return new Land({ rows, lairs }, mode, landscape);
}

const tile = fc.constantFrom(...'.....####TTTPPRWWWLC');

/** Any jumble of tiles, playable or not. */
const anyMap = fc
  .integer({ min: 1, max: 12 })
  .map((width) => fc.string({ unit: tile, minLength: width, maxLength: width }))
  .chain((row) =>
    fc.tuple(fc.array(row, { minLength: 1, maxLength: 9 }), fc.constantFrom(...MODES)),
  );

export function forAnyLand(landscape: Landscape, check: (land: Land) => void): void {
  const anyLand = anyMap.map(([rows, mode]) => landOf(rows.join('/'), mode, landscape));
  fc.assert(fc.property(anyLand, check), { seed: 1, numRuns: 40 });
}
