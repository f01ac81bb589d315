import Papa from 'papaparse';
import { Problems } from '../../core/index.ts';
import { lineCounter } from '../lines.ts';
import { readHeader } from '../table-header.ts';
import { visitRecords } from '../table-records.ts';
import type { TableSchema } from '../table-schema.ts';
import type { Figure, FigureLine } from './model.ts';
import { isNumber, readFigure } from './read-figure.ts';

export function tableFigures(text: string, schema: TableSchema): FigureLine[] {
  const header = readHeader(text, '', schema, new Problems());
  if (!header) return [];
  const { columns, delimiter } = header;
  const nameAt = columns.indexOf(Object.keys(schema.columns)[0]);
  const lineAt = lineCounter(text);
  const rows: FigureLine[] = [];

  visitRecords(text.slice(header.end), delimiter, ({ cells, ...record }) => {
    const figures = new Map<number, Figure>();
    columns.forEach((column, at) => {
      if (column === undefined || !isNumber(cells[at] ?? '')) return;
      const read = (other: string) => readFigure(schema.columns[column], other);
      if (read(cells[at]) !== undefined)
        figures.set(at, { label: [column], text: cells[at], read });
    });
    if (figures.size === 0) return true;

    const [start, next] = [header.end + record.start, header.end + record.end];
    rows.push({
      owner: `${schema.noun} ${cells[nameAt]}`,
      name: '',
      line: lineAt(start),
      start,
      end: text[next - 1] === '\n' ? next - 1 : next,
      figures: [...figures.values()],
      write(texts) {
        let used = 0;
        const changed = cells.map((cell, at) => (figures.has(at) ? texts[used++] : cell));
        return Papa.unparse([changed], { delimiter });
      },
    });
    return true;
  });
  return rows;
}
