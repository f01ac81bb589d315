import Papa from 'papaparse';
import type { Appraiser } from '../../core/index.ts';
import type { Comparison } from './baseline.ts';
import type { Report, Row } from './report.ts';
import { addTallies, NO_RUNS, type Tally } from './tally.ts';

/** The first row is the header. */
export type Table = readonly (readonly string[])[];
export type Words = (ReturnType<Appraiser['wordsFor']> & Pick<Appraiser, 'isByScore'>) | undefined;

export const percent = (share: number) => `${Math.round(100 * share)}%`;

export function tableOfRows(rows: readonly Row[], words: Words): Table {
  // A game for a score may have no way to be won.
  const showsWins = !words?.isByScore || rows.some(({ wins }) => wins > 0);
  const columns: [heading: string, cellOf: (row: Row) => string][] = [
    ['level', ({ level }) => level],
    ['mode', ({ mode }) => mode],
    ['bot', ({ bot }) => bot],
    ['won', ({ wins, runs }) => (showsWins ? `${wins}/${runs}` : '')],
    ['95% interval', ({ interval }) => (showsWins ? interval.map(percent).join(' to ') : '')],
    ['drawn', ({ draws }) => `${draws || ''}`],
  ];
  if (words) {
    columns.push(
      ['unfinished', (row) => `${unfinishedIn(row) || ''}`],
      [words.margin, ({ wins, margin }) => (wins > 0 ? (margin?.toFixed(1) ?? '') : '')],
      words.isByScore
        ? [
            `mean score${showsWins ? ', if lost' : ''}`,
            (row) => withSpread(row.lostIn?.toFixed(1), row),
          ]
        : [
            'mostly lost in',
            (row) =>
              withSpread(
                row.goesWrongAt === null ? undefined : `${words.stage} ${row.goesWrongAt}`,
                row,
              ),
          ],
    );
  }
  const filled = columns.filter(([, cellOf]) => rows.some((row) => cellOf(row) !== ''));
  return [
    filled.map(([heading]) => heading),
    ...rows.map((row) => filled.map(([, cellOf]) => cellOf(row))),
  ];
}

function unfinishedIn({ runs, wins, draws, losses }: Row): number {
  return losses.reduce((left, [, times]) => left - times, runs - wins - draws);
}

function withSpread(figure: string | undefined, { losses }: Row): string {
  if (figure === undefined) return '';
  const spread = losses.length > 1 ? ` (${losses[0][0]} to ${losses[losses.length - 1][0]})` : '';
  return figure + spread;
}

export function effortsIn(rows: readonly Row[]): Tally['efforts'] {
  return rows.reduce<Tally>((sum, { efforts }) => addTallies(sum, { ...NO_RUNS, efforts }), NO_RUNS)
    .efforts;
}

/** A sum for each of a cost, to three figures. */
export function each(sum: number, cost: number): string {
  return cost > 0 ? Number((sum / cost).toPrecision(3)).toString() : '';
}

/** Of the `kinds` on offer, one that no bot has used is there too, as that is news. */
export function tableOfEfforts(
  rows: readonly Row[],
  kinds: readonly string[],
  words: NonNullable<Words>,
): Table {
  const efforts = effortsIn(rows);
  const unused = [...new Set(kinds)].filter((kind) => !efforts.some(({ name }) => name === kind));
  return [
    ['kind', words.cost, 'damage', 'kills', `damage / ${words.per}`, `kills / ${words.per}`],
    ...efforts.map(({ name, cost, damage, kills }) => [
      name,
      ...[cost, damage, kills].map(String),
      each(damage, cost),
      each(kills, cost),
    ]),
    ...unused.map((name) => [name, 'unused', '', '', '', '']),
  ];
}

export function tableOfChanges({ changes }: Comparison, words: Words): Table {
  const names = {
    winRate: 'won',
    margin: words?.margin,
    lostIn: words?.isByScore ? 'mean score, if lost' : `lost in ${words?.stage}`,
  };
  return [
    ['level', 'mode', 'bot', 'figure', 'was', 'is', 'verdict'],
    ...changes.map(({ level, mode, bot, figure, from, to, isBeyondNoise }) => [
      level,
      mode,
      bot,
      names[figure] ?? figure,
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
      'lost in',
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
      row.lostIn,
    ],
    ...kinds.flatMap((kind) =>
      parts.map((part) => row.efforts.find(({ name }) => name === kind)?.[part] ?? 0),
    ),
  ]);
  const cells = [header, ...lines].map((line) => line.map(defused));
  // The mark tells Excel that it is UTF-8.
  return `\ufeff${Papa.unparse(cells)}\r\n`;
}

/** Where decimals have commas, a spreadsheet also starts a cell at each semicolon. */
function defused(cell: string | number | null): string | number | null {
  return typeof cell === 'string' ? cell.replace(/(^|[;\t\r\n])(?=[ "]*[=+\-@])/g, "$1'") : cell;
}
