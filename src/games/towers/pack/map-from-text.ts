import { decodeText, type PackFile, readTextMap } from 'gridwright/formats';
import { MOST, TILE, type Tile } from '../rules/level.ts';
import type { DrawnMap } from './drawn-map.ts';

const SYMBOLS = { symbols: Object.values(TILE), anyCase: true, mostSide: MOST.side };

/** Reads a map drawn as text. Its lairs take turns in reading order. */
export function mapFromText({ path: file, bytes }: PackFile): DrawnMap {
  const drawn = readTextMap(decodeText(bytes, file), file, SYMBOLS);
  const rows = drawn.map(({ symbols }) => symbols);
  const lairs = rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x): Tile[] => (symbol === TILE.lair ? [[x, y]] : [])),
  );
  return { map: { rows, lairs }, placeOfLair: ([, y]) => ({ file, line: drawn[y].line }) };
}
