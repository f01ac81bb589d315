import type { Problems } from '../core/index.ts';
import { foldName } from './fold-name.ts';
import { LIMIT } from './limits.ts';
import { lineCounter } from './lines.ts';
import { suggest } from './suggest.ts';
import { type TableRecord, visitRecords } from './table-records.ts';
import { requiredColumns, type TableSchema } from './table-schema.ts';
import { quote } from './wording.ts';

export interface Header extends TableRecord {
  readonly delimiter: string;
  /** The schema's column for each cell, unless it is an extra one. */
  readonly columns: readonly (string | undefined)[];
}

const DELIMITERS = [',', ';', '\t'];
/** Excel's way to name the delimiter, on the first line. */
const SEPARATOR_LINE = /^\s*"?sep=([^"\n])/i;
const MOST_LINES_ABOVE = 100;

const headerKey = (header: string) => foldName(header).replace(/[\s_-]/g, '');

/** The column that each header stands for, by `headerKey`. */
function knownHeaders({ columns, aliases = {} }: TableSchema): Map<string, string> {
  const own = Object.keys(columns).map((column) => [column, column]);
  const all = [...Object.entries(aliases), ...own];
  return new Map(all.map(([header, column]) => [headerKey(header), column]));
}

/** The header, unless it is unusable, which is reported. */
export function readHeader(
  text: string,
  file: string,
  schema: TableSchema,
  problems: Problems,
): Header | undefined {
  const known = knownHeaders(schema);
  const required = requiredColumns(schema);
  const header = findHeader(text, known);
  if (!header) {
    const example = (required.length > 0 ? required : Object.keys(schema.columns)).join(',');
    problems.error({ file }, `no row names the columns; start the table with ${quote(example)}`);
    return undefined;
  }

  const { cells, columns } = header;
  const place = { file, line: lineCounter(text)(header.start) };
  const errorsBefore = problems.errors;
  if (header.fault) {
    problems.error(place, header.fault);
    return undefined;
  }
  const absent = [...known].filter(([, column]) => !columns.includes(column)).map(([key]) => key);
  columns.forEach((column, index) => {
    if (column === undefined) {
      const meant = known.get(suggest(headerKey(cells[index]), absent) ?? '');
      if (meant === undefined) return;
      problems.warn(
        place,
        `the column ${quote(cells[index])} is ignored. Did you mean "${meant}"?`,
      );
    } else if (columns.indexOf(column) < index) {
      const both = `columns ${columns.indexOf(column) + 1} and ${index + 1}`;
      problems.error(place, `"${column}" is given twice, in ${both}; remove one of them`);
    }
  });
  for (const column of required) {
    if (!columns.includes(column)) problems.error(place, `the table needs a column "${column}"`);
  }
  return problems.errors === errorsBefore ? header : undefined;
}

/**
 * The first row that names the most columns, with the delimiter that makes it so. Each line is
 * tried on its own, so that a stray quotation mark in a title cannot swallow the header.
 */
function findHeader(text: string, known: ReadonlyMap<string, string>): Header | undefined {
  const declared = SEPARATOR_LINE.exec(text)?.[1];
  let best: Header | undefined;
  let mostNamed = 0;
  for (const start of firstLineStarts(text)) {
    for (const delimiter of declared ? [declared, ...DELIMITERS] : DELIMITERS) {
      visitRecords(text.slice(start, start + LIMIT.lineLength), delimiter, (record) => {
        const columns = record.cells.map((cell) => known.get(headerKey(cell)));
        const named = new Set(columns.filter((column) => column !== undefined)).size;
        if (named > mostNamed) {
          best = { ...record, start, end: start + record.end, delimiter, columns };
          mostNamed = named;
        }
        return false;
      });
    }
  }
  return best;
}

/** Where the first lines with a letter start. */
function firstLineStarts(text: string): number[] {
  const starts: number[] = [];
  for (const { index } of text.matchAll(/\p{L}[^\n]*/gu)) {
    if (starts.push(text.lastIndexOf('\n', index) + 1) > MOST_LINES_ABOVE) break;
  }
  return starts;
}
