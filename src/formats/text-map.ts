import { InputError, Problems } from '../core/index.ts';
import { LIMIT } from './limits.ts';
import { filledLines } from './lines.ts';
import { alternatives, quote } from './wording.ts';

/** What `readTextMap` accepts. */
export interface TextMapOptions {
  /** One character each. */
  readonly symbols: readonly string[];
  /** Reads `t` as `T`, where only that is a symbol. */
  readonly anyCase?: boolean;
  /** The most rows and columns; 4,096 by default. */
  readonly mostSide?: number;
}

/** A row of a text map, with its line in the file. */
export interface TextMapRow {
  /** One symbol a cell. Spread it to index it, if symbols may lie beyond U+FFFF. */
  readonly symbols: string;
  readonly line: number;
}

/**
 * Reads a map drawn as rows of symbols. Blank lines and spaces around a row mean nothing.
 *
 * @throws {InputError} with every unknown symbol and every row of an odd length.
 * @example
 * readTextMap('..#\n.##', 'cave.txt', { symbols: ['.', '#'] })[1]; // { symbols: '.##', line: 2 }
 */
export function readTextMap(text: string, file: string, options: TextMapOptions): TextMapRow[] {
  const { symbols, anyCase = false, mostSide = LIMIT.mapSide } = options;
  const spellings = (symbol: string) =>
    anyCase ? [symbol.toLowerCase(), symbol.toUpperCase()] : [];
  const meanings = new Map([
    ...symbols.flatMap((symbol) => spellings(symbol).map((other) => [other, symbol] as const)),
    ...symbols.map((symbol) => [symbol, symbol] as const),
  ]);

  const problems = new Problems();
  const rows: (TextMapRow & { width: number })[] = [];
  for (const { text: row, line } of filledLines(text.normalize('NFC'))) {
    // A character is one or two code units, so this much shows whether the row is too long.
    const cells = [...row.slice(0, 2 * mostSide + 1)];
    if (cells.length > mostSide || rows.length + problems.errors === mostSide) {
      const message = `the map is larger than the limit of ${mostSide} × ${mostSide} tiles`;
      throw InputError.at({ file, line }, message);
    }
    const column = cells.findIndex((cell) => !meanings.has(cell));
    if (column >= 0) {
      const known = alternatives(symbols.map(quote));
      const message = `${quote(cells[column])} in column ${column + 1} is not a map symbol; use ${known}`;
      problems.error({ file, line }, message);
    } else {
      const meant = cells.map((cell) => meanings.get(cell));
      rows.push({ symbols: meant.join(''), line, width: cells.length });
    }
  }

  const usual = commonest(rows.map(({ width }) => width));
  for (const { width, line } of rows.filter(({ width }) => width !== usual)) {
    const message = `this row is ${width} wide and others are ${usual}; all rows need one length`;
    problems.error({ file, line }, message);
  }
  problems.throwIfErrors();
  if (rows.length === 0) throw InputError.at({ file }, 'the map has no rows');
  return rows.map(({ symbols, line }) => ({ symbols, line }));
}

/** Going by the commonest width blames the odd row, even when it is the first. */
function commonest(widths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return widths.find((width) => counts.get(width) === most) ?? 0;
}
