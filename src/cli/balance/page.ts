import type { LevelOutline } from '../../core/index.ts';
import { escapeHtml } from '../escape-html.ts';
import type { Comparison } from './baseline.ts';
import { figure, heatMap, lossesChart, ratesChart, scoresChart } from './charts.ts';
import type { Report, Row } from './report.ts';
import {
  each,
  effortsIn,
  percent,
  type Table,
  tableOfChanges,
  tableOfEfforts,
  tableOfRows,
  type Words,
} from './tables.ts';
import { addTallies, NO_RUNS, type Tally } from './tally.ts';

export interface PageParts {
  readonly title: string;
  readonly words: Words;
  readonly comparison: Comparison | undefined;
  titleOf(level: string): string | undefined;
  kindsIn(rows: readonly Row[]): string[];
  outlineOf(level: string, mode: string): LevelOutline | undefined;
}

const STYLE = `
body { max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem; background: #ecd5a2; color: #43231a; font: 1rem/1.4 system-ui, sans-serif }
h1, h2, h3 { margin: 0 0 .5rem } h3 { font-size: 1rem }
section { margin: 1rem 0; padding: 1rem 1.25rem; overflow-x: auto; border-radius: .9rem; background: #fdf0cb; box-shadow: 0 .2rem #cfae74 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .2rem 1.25rem .2rem 0; border-bottom: 1px solid #ecd5a2; text-align: left }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1.5rem; margin-top: 1rem }
.heat td { min-width: 4.5rem; padding: .2rem .5rem; border: 2px solid #fdf0cb; text-align: center } .heat th { border: 0 } .heat tr:first-child th { padding: .2rem; text-align: center }
table + table, summary { margin-top: 1rem } summary { cursor: pointer; font-weight: bold } p { margin: 0 0 .5rem }
svg { display: block; width: 100%; max-width: 26rem } text { fill: #43231a; font-size: 11px }`;

/** One page that needs no other file and runs no script. */
export function pageOf({ rows }: Report, parts: PageParts): string {
  const { title, words, comparison } = parts;
  const places = groupsOf(rows, ({ level, mode }) => JSON.stringify([level, mode]));
  const sections = [
    comparison && changesSection(comparison, words),
    places.length > 1 && overviewSection(places, parts),
    words && parts.kindsIn(rows).length > 0 && effortsSection(rows, parts.kindsIn(rows), words),
    ...places.map((here) => placeSection(here, parts)),
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance of ${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>Balance of ${escapeHtml(title)}</h1>
<p>${rows.reduce((sum, { runs }) => sum + runs, 0)} runs by bots.</p>
${sections.filter(Boolean).join('\n')}
</html>
`;
}

function groupsOf(rows: readonly Row[], keyOf: (row: Row) => string): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return [...groups.values()];
}

function nameOf({ level, mode }: Row, { titleOf }: PageParts): string {
  const title = titleOf(level);
  return `Level ${level}, ${mode}${title === undefined ? '' : `: ${title}`}`;
}

function changesSection(comparison: Comparison, words: Words): string {
  const hasChanges = comparison.changes.length > 0;
  return section(
    'Against the baseline',
    hasChanges ? tableOf(tableOfChanges(comparison, words)) : '<p>Nothing has changed.</p>',
  );
}

/** The curve of difficulty at a glance. */
function overviewSection(places: readonly Row[][], parts: PageParts): string {
  const lines = places.map((here) => ({
    name: nameOf(here[0], parts),
    cells: here.map(({ winRate }) =>
      winRate === null ? undefined : { text: percent(winRate), warmth: winRate },
    ),
  }));
  const bots = places[0].map(({ bot }) => bot);
  return section('Runs won', heatTable(bots, lines));
}

function effortsSection(
  rows: readonly Row[],
  kinds: readonly string[],
  words: NonNullable<Words>,
): string {
  const active = rows.filter(({ efforts }) => efforts.length > 0);
  const players = groupsOf(active, ({ bot }) => bot).map((own) => {
    const efforts = effortsIn(own).filter(({ cost }) => cost > 0);
    const best = Math.max(...efforts.map(({ damage, cost }) => damage / cost));
    return { bot: own[0].bot, efforts, best };
  });
  const lines = effortsIn(rows).map(({ name }) => ({
    name,
    cells: players.map(({ efforts, best }) => {
      const { damage = 0, cost } = efforts.find((effort) => effort.name === name) ?? {};
      return cost ? { text: each(damage, cost), warmth: damage / cost / best || 0 } : undefined;
    }),
  }));
  const byBot = heatTable(
    players.map(({ bot }) => bot),
    lines,
  );
  return section(
    'What each kind achieves, over all runs',
    `${tableOf(tableOfEfforts(rows, kinds, words))}<details open><summary>Damage / ${escapeHtml(words.per)}, by bot</summary>${byBot}</details>`,
  );
}

function placeSection(here: readonly Row[], parts: PageParts): string {
  const { words, kindsIn, outlineOf } = parts;
  const { losses, deaths } = here.reduce<Tally>(addTallies, NO_RUNS);
  const outline = outlineOf(here[0].level, here[0].mode);
  const charts = [
    here.some(({ wins }) => wins > 0) && figure('Won, with the 95% interval', ratesChart(here)),
    words &&
      losses.length > 0 &&
      (words.isByScore
        ? figure('Scores of the runs that were lost', scoresChart(here))
        : figure(`Runs lost in each ${words.stage}`, lossesChart(here))),
    words && outline && outline.width > 0 && figure(words.deaths, heatMap(outline, deaths)),
  ];
  const table = tableOf(tableOfRows(here, words).map((row) => row.slice(2)));
  const efforts =
    words && kindsIn(here).length > 0
      ? `<details><summary>What each kind achieves here</summary>${tableOf(tableOfEfforts(here, kindsIn(here), words))}</details>`
      : '';
  return section(
    nameOf(here[0], parts),
    `${table}<div class="charts">${charts.filter(Boolean).join('')}</div>${efforts}`,
  );
}

function section(heading: string, body: string): string {
  return `<section><h2>${escapeHtml(heading)}</h2>${body}</section>`;
}

function tableOf([header, ...rows]: Table): string {
  const line = (cells: readonly string[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  return `<table>${line(header, 'th')}${rows.map((row) => line(row, 'td')).join('')}</table>`;
}

interface HeatLine {
  readonly name: string;
  /** `warmth` runs from 0, which is red, to 1, which is green. */
  readonly cells: readonly ({ text: string; warmth: number } | undefined)[];
}

function heatTable(headings: readonly string[], lines: readonly HeatLine[]): string {
  const heading = (text: string) => `<th>${escapeHtml(text)}</th>`;
  const cellOf = (cell: HeatLine['cells'][number]) =>
    cell
      ? `<td style="background: hsl(${Math.round(8 + 87 * cell.warmth)} 62% 70%)">${escapeHtml(cell.text)}</td>`
      : '<td></td>';
  const rows = lines.map(
    ({ name, cells }) => `<tr>${heading(name)}${cells.map(cellOf).join('')}</tr>`,
  );
  return `<table class="heat"><tr><td></td>${headings.map(heading).join('')}</tr>${rows.join('')}</table>`;
}
