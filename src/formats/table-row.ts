import type { FilePlace, Problems } from '../core/index.ts';
import { BadValue } from './catalog/bad-value.ts';
import type { Field } from './catalog/field.ts';
import { COMMA_OR_THOUSANDS } from './catalog/parse-number.ts';
import type { Header } from './table-header.ts';
import type { TableRecord } from './table-records.ts';
import type { TableSchema } from './table-schema.ts';
import { quote } from './wording.ts';

/** The values of the cells that can be read. The others are reported. */
export function valuesOf(
  { cells, linesDown }: TableRecord,
  { file, line }: Required<FilePlace>,
  header: Header,
  schema: TableSchema,
  problems: Problems,
): Record<string, unknown> {
  const values: [string, unknown][] = [];
  for (const [column, field] of Object.entries(schema.columns)) {
    const index = header.columns.indexOf(column);
    const cell = cells[index] ?? '';
    try {
      if (cell !== '') values.push([column, field.parse(cell, `"${column}"`)]);
      else if (field.traits.fallback) values.push([column, field.traits.fallback.value]);
      else throw new BadValue(`this ${schema.noun} needs a value under "${column}"`);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.error({ file, line: line + (linesDown[index] ?? 0) }, error.message);
    }
  }
  return Object.fromEntries(values);
}

/**
 * Why the cells may not stand under their headers, if they may not.
 *
 * @param usualWidth the cells that a row has in this file, with any empty ones at its end.
 */
export function misalignment(
  { cells }: TableRecord,
  header: Header,
  usualWidth: number,
  schema: TableSchema,
): string | undefined {
  const [filled, named] = [filledWidth(cells), filledWidth(header.cells)];
  // A comma in a number may push nothing but an empty cell over the edge.
  if (filled <= named && cells.length <= usualWidth) return undefined;

  const fault = `this row has ${filled > named ? filled : cells.length} cells and the header ${named}`;
  const split = header.delimiter === ',' ? splitNumber(cells, header, schema) : undefined;
  if (split !== undefined) return `${fault}; ${split}`;
  if (filled <= named) return undefined;
  const mark = header.delimiter === '\t' ? 'a tab' : quote(header.delimiter);
  return `${fault}; put a value with ${mark} in it in quotes, or give the last column a header`;
}

function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** What to do about two neighbours that their column would take as one number with a comma in it. */
function splitNumber(
  cells: readonly string[],
  { columns }: Header,
  schema: TableSchema,
): string | undefined {
  for (const [index, column] of columns.entries()) {
    const joined = `${cells[index]},${cells[index + 1]}`;
    if (column === undefined || !/^[+-]?\d{1,20},\d{1,20} ?%?$/.test(joined)) continue;
    const [decimal, whole] = ['.', ''].map((mark) => joined.replace(',', mark));
    const field = schema.columns[column];
    if (!Number.isInteger(numberIn(decimal, field) ?? 0)) {
      return `if ${joined} is one number, write ${decimal}, or put it in quotes`;
    }
    if (COMMA_OR_THOUSANDS.test(joined) && numberIn(whole, field) !== undefined) {
      return `if ${joined} is one number, write ${whole}`;
    }
  }
  return undefined;
}

function numberIn(text: string, field: Field<unknown>): number | undefined {
  try {
    const value = field.parse(text, '');
    return typeof value === 'number' ? value : undefined;
  } catch (error) {
    if (error instanceof BadValue) return undefined;
    throw error;
  }
}
