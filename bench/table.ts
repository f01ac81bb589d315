import type { Row } from './harness.ts';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** A benchmark's rows as aligned text. */
export function formatTable(name: string, rows: readonly Row[]): string {
  const lines = [
    [name, 'against', 'ours', 'theirs', 'ratio'],
    ...rows.map((row) => [
      row.case,
      row.peerName,
      `${figure.format(row.ours)} ${row.unit}`,
      `${figure.format(row.peer)} ${row.unit}`,
      `${figure.format(row.ratio)}×`,
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const align = (text: string, column: number) =>
    column < 2 ? text.padEnd(widths[column]) : text.padStart(widths[column]);
  return lines.map((line) => line.map(align).join('   ')).join('\n');
}
