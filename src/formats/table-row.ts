import type { Place, Problems } from '../core/index.ts';
import { BadValue } from './catalog/bad-value.ts';
import type { Field } from './catalog/field.ts';
import type { Header } from './table-header.ts';
import type { TableRecord } from './table-records.ts';
import type { TableSchema } from './table-schema.ts';
import { quote } from './wording.ts';

/** The values of the cells that can be read. The others are reported. */
export function valuesOf(
  { cells, linesDown }: TableRecord,
  { file, line }: Required<Place>,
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
  // A decimal comma may push nothing but an empty cell over the edge.
  if (filled <= named && cells.length <= usualWidth) return undefined;

  const fault = `this row has ${filled > named ? filled : cells.length} cells and the header ${named}`;
  const split = header.delimiter === ',' ? splitDecimal(cells, header, schema) : undefined;
  if (split !== undefined) {
    const remedy = `write ${split.replace(',', '.')}, or put it in quotes`;
    return `${fault}; if ${split} is one number, ${remedy}`;
  }
  if (filled <= named) return undefined;
  const mark = header.delimiter === '\t' ? 'a tab' : quote(header.delimiter);
  return `${fault}; put a value with ${mark} in it in quotes, or give the last column a header`;
}

function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** Two neighbours that their column would take as one number with a decimal comma. */
function splitDecimal(
  cells: readonly string[],
  { columns }: Header,
  schema: TableSchema,
): string | undefined {
  for (const [index, column] of columns.entries()) {
    const joined = `${cells[index]},${cells[index + 1]}`;
    if (column === undefined || !/^[+-]?\d{1,20},\d{1,20} ?%?$/.test(joined)) continue;
    if (isFraction(joined.replace(',', '.'), schema.columns[column])) return joined;
  }
  return undefined;
}

function isFraction(text: string, field: Field<unknown>): boolean {
  try {
    const value = field.parse(text, '');
    return typeof value === 'number' && !Number.isInteger(value);
  } catch (error) {
    if (error instanceof BadValue) return false;
    throw error;
  }
}
