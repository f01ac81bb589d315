import Papa from 'papaparse';
import { LIMIT } from './limits.ts';

/** One row of a table as it is written. A cell in quotes may take several lines. */
export interface TableRecord {
  /** Without their quotes, and without the spaces at either end. */
  readonly cells: readonly string[];
  /** The lines from the record's first to each cell's. */
  readonly linesDown: readonly number[];
  /** The offsets of its first character, and of the next record's. */
  readonly start: number;
  readonly end: number;
  /** What is wrong with its quotes or its length, in which case the cells mean nothing. */
  readonly fault?: string;
}

const OPEN_QUOTE =
  'a cell starts with a quotation mark, but does not end with one; ' +
  'put the whole cell in quotes, and write a mark inside it twice';
const SPACED_QUOTE = 'a space stands before the quotation mark that opens a cell; remove it';
const TOO_LONG = `this row is longer than the limit of ${LIMIT.lineLength} characters`;

/** Hands each record to `visit`, until that returns false. */
export function visitRecords(
  text: string,
  delimiter: string,
  visit: (record: TableRecord) => boolean,
): void {
  let start = 0;
  // The parser makes every cell of a row before it tells of any, so it sees a window at a time.
  // It has room for the longest row, its line end, and one character to show that the row has ended.
  for (let isDone = false; !isDone; ) {
    const [from, to] = [start, start + LIMIT.lineLength + 2];
    isDone = to >= text.length;
    Papa.parse<string[]>(text.slice(from, to), {
      delimiter,
      newline: '\n',
      // The fast mode splits the whole window before the first row can be refused.
      fastMode: false,
      step({ data, errors, meta }, parser) {
        const end = from + meta.cursor;
        const isCut = end === to && to < text.length;
        if (isCut && start > from) return parser.abort();
        let fault = errors.length > 0 ? OPEN_QUOTE : spacedQuoteIn(data, text.slice(start, end));
        if (isCut) fault ??= TOO_LONG;
        const record = { cells: data.map(tidy), linesDown: linesDown(data), start, end, fault };
        start = end;
        if (visit(record) && !isCut) return;
        isDone = true;
        parser.abort();
      },
    });
  }
}

/** The parser takes a mark after a space as text, so `a, "b"` still has its quotes. */
function tidy(cell: string): string {
  const trimmed = cell.trim();
  const isQuoted = /^\s+"/.test(cell) && trimmed.length > 1 && trimmed.endsWith('"');
  return isQuoted ? trimmed.slice(1, -1).replaceAll('""', '"').trim() : trimmed;
}

/** For the same reason, it cuts `a, "b, c"` in three. */
function spacedQuoteIn(cells: readonly string[], written: string): string | undefined {
  const cut = cells.find((cell) => /^\s+"[^"]*$/.test(cell));
  return cut !== undefined && !written.includes(cut.replace('"', '""')) ? SPACED_QUOTE : undefined;
}

function linesDown(cells: readonly string[]): number[] {
  let down = 0;
  return cells.map((cell) => {
    const before = down;
    for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) down++;
    return before;
  });
}
