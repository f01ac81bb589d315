import { type FilePlace, Problems } from '../core/index.ts';
import type { ValuesOf } from './catalog/schema.ts';
import { decodeText } from './decode-text.ts';
import { lineCounter } from './lines.ts';
import type { PackFile } from './pack.ts';
import { type Header, readHeader } from './table-header.ts';
import { type TableRecord, visitRecords } from './table-records.ts';
import { misalignment, valuesOf } from './table-row.ts';
import type { Columns, TableSchema } from './table-schema.ts';

/** One row of a table. One with errors is kept, with the values that could be read. */
export type TableRow<Values> = { readonly place: FilePlace } & (
  | { readonly isSound: true; readonly values: Values }
  | { readonly isSound: false; readonly values: Partial<Values> }
);

/**
 * Reads a CSV table against a schema, and reports every fault to `problems`. A column whose field
 * has a default or is optional may be missing, and so may any of its cells.
 *
 * @example
 * const WEAPONS = {
 *   noun: 'weapon',
 *   most: 1000,
 *   columns: { name: field.text(), 'attack power': field.whole({ most: 999 }) },
 *   aliases: { power: 'attack power' },
 * };
 * for (const weapon of readTable(pack.require('weapons.csv'), WEAPONS, problems)) {
 *   if (weapon.isSound) console.log(weapon.values.name, weapon.values['attack power']);
 * }
 */
export function readTable<C extends Columns>(
  { path: file, bytes }: PackFile,
  schema: TableSchema<C>,
  problems: Problems,
): TableRow<ValuesOf<C>>[] {
  const text = problems.attempt(() => decodeText(bytes, file));
  if (text === undefined) return [];
  const header = readHeader(text, file, schema, problems);
  if (!header) return [];
  warnOfRowsAbove(text, file, header, schema, problems);

  const records = recordsBelow(text, header, schema.most + 1);
  const narrowest = records.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const usualWidth = Math.max(header.cells.length, records.length > 1 ? narrowest : 0);
  const lineAt = lineCounter(text);
  const rows: TableRow<ValuesOf<C>>[] = [];
  for (const record of records) {
    const place = { file, line: lineAt(header.end + record.start) };
    if (rows.length === schema.most) {
      problems.error(place, `this is one ${schema.noun} too many: the limit is ${schema.most}`);
      break;
    }
    const fault = record.fault ?? misalignment(record, header, usualWidth, schema);
    if (fault) problems.error(place, fault);
    const values = fault
      ? firstValue(record, header, schema)
      : valuesOf(record, place, header, schema, problems);
    const isSound = !fault && isComplete(values, schema);
    // Each value came from its own field's parser, which the compiler cannot follow by header.
    rows.push({ place, isSound, values: values as ValuesOf<C> });
  }
  return rows;
}

/** The filled rows, without the header where it is repeated for a long table. */
function recordsBelow(text: string, header: Header, most: number): TableRecord[] {
  const records: TableRecord[] = [];
  visitRecords(text.slice(header.end), header.delimiter, (record) => {
    const { cells, fault } = record;
    const isHeader = header.cells.every((cell, index) => cell === (cells[index] ?? ''));
    if (fault || (!isHeader && cells.some((cell) => cell !== ''))) records.push(record);
    return records.length < most;
  });
  return records;
}

/** Sorting a spreadsheet can move its header down, and the rows above would pass for a title. */
function warnOfRowsAbove(
  text: string,
  file: string,
  header: Header,
  schema: TableSchema,
  problems: Problems,
): void {
  const lineAt = lineCounter(text);
  visitRecords(text.slice(0, header.start), header.delimiter, (record) => {
    const hasSeveralCells = record.cells.filter((cell) => cell !== '').length > 1;
    if (hasSeveralCells && isComplete(quietValuesOf(record, header, schema), schema)) {
      const message = `this ${schema.noun} is ignored, as it stands above the header; move it below`;
      problems.warn({ file, line: lineAt(record.start) }, message);
    }
    return true;
  });
}

/** No shift moves the first cell. It is mostly the name, which other files may refer to. */
function firstValue(record: TableRecord, header: Header, schema: TableSchema): object {
  const values = record.fault ? {} : quietValuesOf(record, header, schema);
  return Object.fromEntries(Object.entries(values).filter(([key]) => key === header.columns[0]));
}

function quietValuesOf(record: TableRecord, header: Header, schema: TableSchema): object {
  return valuesOf(record, { file: '', line: 1 }, header, schema, new Problems());
}

function isComplete(values: object, { columns }: TableSchema): boolean {
  return Object.keys(values).length === Object.keys(columns).length;
}
