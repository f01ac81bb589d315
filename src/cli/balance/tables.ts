import Papa from 'papaparse';
import type { Appraiser } from '../../core/index.ts';
import type { Comparison } from './baseline.ts';
import type { Report, Row } from './report.ts';
import { addTallies, NO_RUNS, type Tally } from './tally.ts';

/** The first row is the header. */
export type Table = readonly (readonly string[])[];
export type Words = Appraiser['words'] | undefined;

export const percent = (share: number) => `${Math.round(100 * share)}%`;

export function tableOfRows(rows: readonly Row[], words: Words): Table {
  return [
    [
      'level',
      'mode',
      'bot',
      'won',
      '95% interval',
      ...(words ? [words.margin, 'mostly lost in'] : []),
    ],
    ...rows.map(({ level, mode, bot, runs, wins, interval, margin, goesWrongAt }) => [
      level,
      mode,
      bot,
      `${wins}/${runs}`,
      interval.map(percent).join(' to '),
      ...(words
        ? [margin?.toFixed(1) ?? '', goesWrongAt === null ? '' : `${words.stage} ${goesWrongAt}`]
        : []),
    ]),
  ];
}

export function effortsIn(rows: readonly Row[]): Tally['efforts'] {
  return rows.reduce<Tally>((sum, { efforts }) => addTallies(sum, { ...NO_RUNS, efforts }), NO_RUNS)
    .efforts;
}

export function tableOfEfforts(rows: readonly Row[], { cost: unit }: NonNullable<Words>): Table {
  const each = (sum: number, cost: number) =>
    cost > 0 ? Number((sum / cost).toPrecision(3)).toString() : '';
  return [
    ['kind', unit, 'damage', 'kills', `damage / ${unit}`, `kills / ${unit}`],
    ...effortsIn(rows).map(({ name, cost, damage, kills }) => [
      name,
      ...[cost, damage, kills].map(String),
      each(damage, cost),
      each(kills, cost),
    ]),
  ];
}

export function tableOfChanges({ changes }: Comparison, words: Words): Table {
  return [
    ['level', 'mode', 'bot', 'figure', 'was', 'is', 'verdict'],
    ...changes.map(({ level, mode, bot, figure, from, to, isBeyondNoise }) => [
      level,
      mode,
      bot,
      figure === 'winRate' ? 'won' : (words?.margin ?? figure),
      ...[from, to].map((value) => (figure === 'winRate' ? percent(value) : value.toFixed(1))),
      isBeyondNoise ? 'moved' : 'may be noise',
    ]),
  ];
}

export function inColumns(table: Table): string {
  const widths = table[0].map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return table
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A line for each row, with three columns for each kind of tower or unit. Nothing in it is a formula. */
export function csvOf({ rows }: Report): string {
  const kinds = effortsIn(rows).map(({ name }) => name);
  const parts = ['cost', 'damage', 'kills'] as const;
  const header = [
    ...[
      'level',
      'mode',
      'bot',
      'runs',
      'wins',
      'draws',
      'win rate',
      'low',
      'high',
      'margin',
      'goes wrong at',
    ],
    ...kinds.flatMap((kind) => parts.map((part) => `${part} of ${kind}`)),
  ];
  const lines = rows.map((row) => [
    ...[
      row.level,
      row.mode,
      row.bot,
      row.runs,
      row.wins,
      row.draws,
      row.winRate,
      ...row.interval,
      row.margin,
      row.goesWrongAt,
    ],
    ...kinds.flatMap((kind) =>
      parts.map((part) => row.efforts.find(({ name }) => name === kind)?.[part] ?? 0),
    ),
  ]);
  // The mark tells Excel that it is UTF-8.
  return `\ufeff${Papa.unparse([header, ...lines], { escapeFormulae: true })}\r\n`;
}
